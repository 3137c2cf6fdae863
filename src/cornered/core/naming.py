"""The ways in which boards name their places."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cached_property
from numbers import Integral
from operator import index as as_index
from typing import TYPE_CHECKING, Any

from cornered.core.arrays import cell_numbers
from cornered.core.memory import Longs
from cornered.core.places import Naming, Place
from cornered.core.threads import spans

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from cornered.core.grid import Grid

Cell = tuple[int, int]
AT_ONCE = 1 << 15  # cells: few enough for the cache, and for Ctrl-C


class Listed(Naming[Place]):
    """Any hashable labels, in a given order."""

    def __init__(self, names: Sequence[Place], numbers: dict[Hashable, int] | None = None) -> None:
        self.names = names
        if numbers is not None:
            self._numbers = numbers

    @cached_property
    def _numbers(self) -> dict[Hashable, int]:
        return dict(zip(self.names, range(len(self.names)), strict=True))

    def __len__(self) -> int:
        return len(self.names)

    def number(self, place: object) -> int:
        try:
            return self._numbers.get(place, -1)
        except TypeError:
            return -1

    def label(self, number: int) -> Place:
        return self.names[number]

    def labels(self, numbers: Longs) -> list[Place]:
        return list(map(self.names.__getitem__, numbers))


class Integers(Naming[int]):
    """Whole-number labels in increasing order: a range, or a sorted array."""

    def __init__(self, names: range | NDArray[np.integer], origin: int = 0) -> None:
        self.names, self.origin = names, origin

    def __len__(self) -> int:
        return len(self.names)

    def number(self, place: object) -> int:
        try:
            value = as_index(place)  # type: ignore[arg-type]
        except TypeError:
            return -1
        if isinstance(self.names, range):
            return self.names.index(value) if value in self.names else -1
        if not len(self.names) or not int(self.names[0]) <= value <= int(self.names[-1]):
            return -1
        found = int(self.names.searchsorted(self.names.dtype.type(value)))
        return found if self.names[found] == value else -1

    @property
    def is_natural(self) -> bool:
        return len(self.names) > 0 and self.label(0) >= 0 and self.label(-1) < 2**63

    def numbers(self, labels: NDArray[np.int64]) -> NDArray[np.int64]:
        import numpy as np

        if isinstance(self.names, range):
            inside = (labels >= self.names[0]) & (labels <= self.names[-1])
            return np.where(inside, labels - self.names.start, -1)
        names = self.names.astype(np.int64, copy=False)
        found = np.minimum(names.searchsorted(labels), len(names) - 1)
        return np.where(names[found] == labels, found, -1)

    def label(self, number: int) -> int:
        return int(self.names[number])

    def labels(self, numbers: Longs) -> list[int]:
        if isinstance(self.names, range) and self.names.start == 0:
            return numbers.tolist()
        return self.array(numbers).tolist()  # type: ignore[no-any-return]

    def array(self, numbers: Longs) -> NDArray[Any]:
        import numpy as np

        chosen = np.asarray(numbers, np.int64)
        return chosen + self.names.start if isinstance(self.names, range) else self.names[chosen]


class Cells(Naming[Cell]):
    """The cells of a grid, as (row, column) pairs."""

    origin, label_shape, is_natural = 1, (2,), True

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def number(self, place: object) -> int:
        grid = self.grid
        try:
            row, column = place  # type: ignore[misc]
            if 0 <= row < grid.rows and 0 <= column < grid.columns:  # type: ignore[has-type]
                return grid.origin + as_index(row) * grid.stride + as_index(column)  # type: ignore[has-type]
        except (TypeError, ValueError):
            pass
        return -1

    def numbers(self, cells: NDArray[np.int64]) -> NDArray[np.int64]:
        import numpy as np

        grid, numbers = self.grid, np.empty(len(cells), np.int64)
        for start, stop in spans(len(cells), AT_ONCE):
            rows, columns = cells[start:stop].T
            inside = (rows >= 0) & (rows < grid.rows) & (columns >= 0) & (columns < grid.columns)
            numbers[start:stop] = np.where(inside, grid.origin + rows * grid.stride + columns, -1)
        return numbers

    def label(self, number: int) -> Cell:
        return divmod(number - self.grid.origin, self.grid.stride)

    def labels(self, numbers: Longs) -> list[Cell]:
        origin, stride = self.grid.origin, self.grid.stride
        return [divmod(number - origin, stride) for number in numbers]

    def array(self, numbers: Longs) -> NDArray[Any]:
        import numpy as np

        cells = np.empty((len(numbers), 2), np.int64)
        for start, stop in spans(len(numbers), AT_ONCE):
            offsets = np.asarray(numbers[start:stop], np.int64) - self.grid.origin
            cells[start:stop, 0] = rows = offsets // self.grid.stride
            cells[start:stop, 1] = offsets - rows * self.grid.stride
        return cells

    def shaped(self, values: NDArray[Any]) -> NDArray[Any]:
        grid = self.grid
        rows = values[grid.origin : grid.origin + grid.rows * grid.stride]
        return rows.reshape(grid.rows, grid.stride)[:, : grid.columns]

    def spelled(self, numbers: Longs) -> Longs:
        return cell_numbers(numbers, self.grid.origin, self.grid.stride)

    def text(self, place: Cell) -> str:
        return f"{place[0] + 1},{place[1] + 1}"


def plain(label: Hashable) -> Any:
    """Return a label as a JSON value. Tuples become lists, and what JSON cannot hold becomes its text."""
    if isinstance(label, str | bool | None) or (isinstance(label, float) and label - label == 0):
        return label
    if isinstance(label, Integral):
        return int(label)
    if isinstance(label, frozenset) and "'" in str(label):
        # A set that holds text is in another order in each process, and a certificate must outlast one.
        return f"frozenset({{{', '.join(sorted(repr(plain(member)) for member in label))}}})"
    return [plain(part) for part in label] if isinstance(label, tuple) else str(label)


def plain_labels(naming: Naming[Any], numbers: Longs, paired: bool = False) -> list[Any]:
    """Return the labels of these numbers as JSON values, in twos if `paired`."""
    labels = naming.labels(numbers)
    if set(map(type, labels)) - {str, int}:
        labels = list(map(plain, labels))
    return list(map(list, zip(labels[::2], labels[1::2], strict=True))) if paired else labels
