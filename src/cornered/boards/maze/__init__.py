"""A grid of open cells and walls."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from operator import index as as_index
from typing import TYPE_CHECKING, Any

from cornered.boards.network import NetworkBoard
from cornered.core.grid import MOVES, Grid, cell_rows
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.naming import Cell, Cells
from cornered.core.network import Network, listed_network
from cornered.errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Whether the token wraps from the bottom to the top, and from the right to the left.
WRAPS: dict[object, tuple[bool, bool]] = {
    False: (False, False),
    True: (True, True),
    "vertical": (True, False),
    "horizontal": (False, True),
}

shared_grid = lru_cache(64)(Grid)  # Laying one out takes longer than solving a tiny maze.


def move_offsets(moves: str | Iterable[Cell]) -> tuple[Cell, ...]:
    if isinstance(moves, str):
        if moves not in MOVES:
            raise InputError(f"{moves!r} is not a kind of move: choose {', '.join(MOVES)} or give offsets")
        return MOVES[moves]
    try:
        return tuple(sorted({(as_index(down), as_index(right)) for down, right in moves}))
    except (TypeError, ValueError):
        raise InputError("each move must be a pair of whole numbers: rows down and columns right") from None


def flag_rows(rows: Any) -> tuple[Sequence[bytes], int]:
    """Rows of 0 and 1 bytes, and their width."""
    if isinstance(rows, str):
        rows = [row.strip() for row in rows.splitlines() if row.strip()]
    elif type(rows) is not list and isinstance(rows, Iterable) and not hasattr(rows, "__array__"):
        rows = list(rows)
    if isinstance(rows, list) and all(isinstance(row, str) for row in rows):
        try:
            flags = cell_rows([row.rstrip("\r\n").encode() for row in rows])
        except InputError as error:
            raise InputError(
                error.cause if error.line is None else f"rows[{error.line}]: {error.cause}"
            ) from None
        return flags, len(flags[0]) if flags else 0
    import numpy as np

    try:
        array = np.asarray(rows)
    except ValueError:
        raise InputError("the maze's rows differ in length") from None
    if array.dtype.kind == "U" and array.ndim in (1, 2):
        return flag_rows(["".join(row) for row in array.tolist()])
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise InputError("a maze is a list of strings, or a two-dimensional boolean array")
    check_size(array.size, "cells")
    is_open = array != 0
    if array.dtype.kind != "b" and (array != is_open).any():
        raise InputError("a maze's array must hold only 1 (open) and 0 (wall): give counters as counters=")
    return np.ascontiguousarray(is_open), array.shape[1]  # type: ignore[return-value]


class Maze(NetworkBoard[Cell]):
    """Rows of "." (open) and "#" (wall), or a boolean array that is true where open.

    `moves` is "orthogonal", "king", "knight", "hex", or (rows down, columns right) offsets.
    `wrap` is True, "horizontal" or "vertical". `counters` is an array, or a mapping from cells.
    """

    kind = "maze"

    def __init__(
        self,
        rows: Iterable[str] | ArrayLike,
        moves: str | Iterable[Cell] = "orthogonal",
        wrap: bool | str = False,
        counters: Mapping[Cell, int] | ArrayLike | None = None,
    ) -> None:
        if not isinstance(wrap, Hashable) or wrap not in WRAPS:
            raise InputError(f'wrap must be True, False, "horizontal" or "vertical", not {wrap!r}')
        flags, columns = flag_rows(rows)
        self.shape = len(flags), columns
        self.offsets = move_offsets(moves)
        self.moves = moves if isinstance(moves, str) else self.offsets
        self.wrap = wrap if isinstance(wrap, str) else bool(wrap)
        grid = shared_grid(len(flags), columns, () if wrap else self.offsets)
        self._naming = Cells(grid)
        self._exists = grid.spread(flags)
        self._network = self._wrapped() if wrap else grid.network(memoryview(self._exists))
        if counters is not None:
            from cornered.core.counters import numbered_counters

            self._network = self._network.with_counters(
                numbered_counters(counters, self._naming, self._exists).data
            )

    def _wrapped(self) -> Network:
        """Wrapping moves are no fixed offsets, so they are listed."""
        import numpy as np

        rows, columns = self.shape
        around_rows, around_columns = WRAPS[self.wrap]

        def reduced(down: int, right: int) -> Cell:
            return down % rows if around_rows else down, right % columns if around_columns else right

        steps = {reduced(*step) for step in self.offsets} if rows and columns else set()
        steps = {(down, right) for down, right in steps if abs(down) < rows and abs(right) < columns}
        directed = steps != {reduced(-down, -right) for down, right in steps}
        if not directed:
            steps = {max(step, reduced(-step[0], -step[1])) for step in steps}
        check_size(len(steps) * rows * columns, "moves", MAX_EDGES)
        number = np.where(self.open, self._naming.shaped(np.arange(len(self._exists), dtype=np.int32)), -1)
        pairs = [np.empty((0, 2), np.int32)]
        for down, right in sorted(steps):
            target = np.roll(number, (-down, -right), (0, 1))
            if not around_rows:
                target[slice(rows - down, None) if down >= 0 else slice(-down)] = -1
            if not around_columns:
                target[:, slice(columns - right, None) if right >= 0 else slice(-right)] = -1
            joined = self.open & (target >= 0)
            pairs.append(np.column_stack([number[joined], target[joined]]))
        network = listed_network(len(self._exists), np.concatenate(pairs).ravel().data, directed)
        return Network(network.graph, memoryview(self._exists), network.loops, None, directed)

    @property
    def open(self) -> NDArray[np.bool_]:
        """A read-only array that is true at the open cells."""
        return self.places().mask

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Maze, moves=self.moves, wrap=self.wrap, counters=self.counters), (self.open,)

    def __repr__(self) -> str:
        return f"<Maze of {self.shape[0]:,} by {self.shape[1]:,} cells>"
