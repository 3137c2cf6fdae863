"""Boards that are drawn as a table of cells: a maze, a long row, and a long word chain by its letters."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.maze import WRAPS, Maze
from cornered.boards.words import WordChain
from cornered.core.limits import check_size
from cornered.draw import style, svg
from cornered.draw.scene import Scene
from cornered.draw.sheet import TILE, Sheet, Spot
from cornered.draw.style import Role
from cornered.draw.svg import Curve
from cornered.explanation.result import Numbers

PITCH = TILE + 2
DOMINO_WIDTHS: dict[object, float] = {"orthogonal": 22, "hex": 18, "king": 14}  # narrow where they may cross
MAX_LETTERS = 5_000


@dataclass
class Tiles:
    codes: NDArray[np.uint8]  # of the scene's roles, by row and column
    cells: Callable[[Numbers], NDArray[Any]]  # the (row, column) of each number
    numbers: Callable[[], Numbers]  # of the places in it
    row_names: Sequence[object]
    column_names: Sequence[object]
    counts: Callable[[], NDArray[np.int64] | None]  # to write in the cells
    caption: str = ""
    is_hex: bool = False
    domino_width: float = 22
    wraps: tuple[bool, bool] = (False, False)


def maze_table(scene: Scene, maze: Maze) -> Tiles:
    rules = [f"{maze.moves.capitalize()} moves." if isinstance(maze.moves, str) else f"Moves {maze.moves}."]
    rules = rules * (maze.moves != "orthogonal") + ["The edges wrap."] * bool(maze.wrap)
    counters = maze.counters
    rules += ["Small numbers are counters."] * (counters is not None)
    return Tiles(
        maze._naming.shaped(scene.codes),
        lambda numbers: maze._naming.array(np.ascontiguousarray(numbers).data),
        lambda: np.flatnonzero(scene.codes),
        range(1, maze.shape[0] + 1),
        range(1, maze.shape[1] + 1),
        counts=lambda: counters,
        caption=" ".join(rules),
        is_hex=maze.moves == "hex" and not maze.wrap,
        domino_width=DOMINO_WIDTHS.get(maze.moves, 5),
        wraps=WRAPS[maze.wrap],
    )


def row_table(scene: Scene, shown: range) -> Tiles:
    """Folded into lines, where arches would only tangle."""
    columns = 10 * max(2, isqrt(2 * len(shown)) // 10)
    codes = np.zeros((-(-len(shown) // columns), columns), np.uint8)
    codes.reshape(-1)[: len(shown)] = scene.codes[shown.start : shown.stop]
    scene.strokes.clear()
    return Tiles(
        codes,
        lambda numbers: np.column_stack(np.divmod(numbers - shown.start, columns)),
        lambda: np.arange(shown.start, shown.stop),
        range(shown.start + 1, shown.stop + 1, columns),
        [f"+{column}" for column in range(columns)],
        counts=lambda: None,
        caption=f"Places {shown.start + 1:,} to {shown.stop:,}, in lines of {columns:,}.",
    )


def word_table(scene: Scene, chain: WordChain) -> Tiles:
    """Words with the same first and last letters share a cell, which takes the latest role of any."""
    lexicon = chain.lexicon
    check_size(len(lexicon.letters), "letters to draw", MAX_LETTERS)
    letters = np.array([str(letter) for letter in lexicon.letters])
    ends = np.array(lexicon.ends)[lexicon.word_class]
    (firsts, rows), (lasts, columns) = (np.unique(letters[end], return_inverse=True) for end in ends.T)
    codes = np.zeros((len(firsts), len(lasts)), np.uint8)
    np.maximum.at(codes, (rows, columns), scene.codes)
    return Tiles(
        codes,
        lambda numbers: np.column_stack([rows[numbers], columns[numbers]]),
        lambda: np.arange(len(ends)),
        firsts.tolist(),
        [last[:3] for last in lasts.tolist()],
        counts=lambda: np.bincount(rows * len(lasts) + columns, minlength=codes.size).reshape(codes.shape),
        caption="Words by first letter (down) and last letter (across). Small numbers count them.",
    )


class TileSheet(Sheet):
    """Cells as tiles, with strokes that lie on top of them."""

    radius, outline = 4, "none"

    def __init__(self, scene: Scene, table: Tiles) -> None:
        (rows, columns), self._table = table.codes.shape, table
        self._left = max([svg.text_width(str(name), 10) for name in table.row_names], default=0) + 8
        corner = self._centre(rows - 1, columns - 1)
        super().__init__(scene, corner.real + PITCH / 2, corner.imag + PITCH / 2)
        self.caption, self.domino_width = table.caption, table.domino_width
        numbers, counts = table.numbers(), table.counts()
        cell_of = dict(zip(numbers.tolist(), map(tuple, table.cells(numbers).tolist()), strict=True))
        plies = {cell_of[number]: str(ply) for ply, number in enumerate(scene.order, 1)}
        spots = {}
        for cell, code in np.ndenumerate(table.codes):
            count = 1 if counts is None else counts[cell]
            note = "" if count < 2 else str(count) if count < 10_000 else "9999+"
            spots[cell] = Spot(self._centre(*cell), scene.roles[code], plies.get(cell, ""), note)
        self.spots = list(spots.values())
        self.spot_of = {number: spots[cell] for number, cell in cell_of.items()}
        for row, name in enumerate(table.row_names):
            self.backdrop.append(
                svg.text(self._centre(row, 0) - PITCH / 2 - 4, str(name), 10, style.FAINT, "end")
            )
        for column, name in enumerate(table.column_names):
            self.backdrop.append(svg.text(self._centre(0, column) - 24j, str(name), 10, style.FAINT))

    def _centre(self, row: int, column: int) -> complex:
        """Shifting each row by half a cell puts a hex cell beside its six neighbours."""
        return complex(
            self._left + PITCH * (column + 0.5 + row / 2 * self._table.is_hex), 16 + PITCH * (row + 0.5)
        )

    def route(self, start: complex, end: complex) -> list[Curve]:
        if start == end:
            return [(start - 6, start - 16j, start + 6)]
        height, width = (PITCH * length for length in self._table.codes.shape)
        down, across = self._table.wraps
        step = end - start
        lap = complex(across * width * round(step.real / width), down * height * round(step.imag / height))
        if not lap:
            return [svg.straight(start, end)]
        # A move round the edge leaves on one side and arrives on the other.
        half = (step - lap) / 2 * min(1, PITCH / abs(step - lap))
        return [svg.straight(start, start + half), svg.straight(end - half, end)]

    def stack(self, boxes: str, strokes: str) -> str:
        return boxes + strokes

    def lettering(self, role: Role, spots: list[Spot]) -> Iterator[str]:
        yield svg.glyphs(role, [spot.centre for spot in spots if not spot.label], 8)
        yield svg.filled(role, [svg.box(spot.centre, 17, 13, 6) for spot in spots if spot.label])
        for spot in spots:
            if spot.label:
                yield svg.text(spot.centre, spot.label, 11, role.ink)
            if spot.note:
                yield svg.text(spot.centre + 13 + 9j, spot.note, 8, role.ink, "end")
