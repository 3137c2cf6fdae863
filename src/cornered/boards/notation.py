"""Places as the command line, JSON and pictures write them: cells and row places count from 1."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from numbers import Integral
from typing import TYPE_CHECKING, Any

from cornered.core.arrays import cell_numbers
from cornered.core.memory import Longs
from cornered.core.naming import Cells, Integers
from cornered.core.streams.printing import json_array
from cornered.errors import InputError

if TYPE_CHECKING:
    from cornered.boards.base import Board


def plain(label: Hashable) -> Any:
    """A label as a JSON value. Tuples become lists, and what JSON cannot hold becomes its text."""
    if isinstance(label, str | bool | None) or (isinstance(label, float) and label - label == 0):
        return label
    if isinstance(label, Integral):
        return int(label)
    return [plain(part) for part in label] if isinstance(label, tuple) else str(label)


def as_json(board: Board[Any], place: Any) -> Any:
    if isinstance(board._naming, Cells):
        return [place[0] + 1, place[1] + 1]
    return place + board.first_number if board.first_number else plain(place)


def json_places(board: Board[Any], numbers: Longs, paired: bool = False) -> Iterator[bytes | memoryview]:
    """The JSON text of many places, or of pairs of them, from the board's own numbers."""
    naming = board._naming
    if isinstance(naming, Cells):
        grid = naming.grid
        yield from json_array(numbers, 1 + paired, lambda part: cell_numbers(part, grid.origin, grid.stride))
    elif isinstance(naming, Integers) and naming.is_natural:
        shift = board.first_number
        yield from json_array(numbers, paired, lambda part: (naming.array(part).astype("=i8") + shift).data)
    else:
        import json

        labels = naming.labels(numbers)
        if set(map(type, labels)) - {str, int}:
            labels = list(map(plain, labels))
        yield json.dumps(list(zip(labels[::2], labels[1::2], strict=True)) if paired else labels).encode()


def as_text(board: Board[Any], place: Any) -> str:
    """A cell is "row,column". Pass the result through `printable` before it reaches a terminal."""
    if isinstance(board._naming, Cells):
        return f"{place[0] + 1},{place[1] + 1}"
    return str(place + board.first_number if board.first_number else place)


def from_json(board: Board[Any], value: Any) -> Any:
    """The place that `as_json` writes so."""
    place = value
    if isinstance(board._naming, Cells):
        is_cell = isinstance(value, list) and [type(part) for part in value] == [int, int]
        place = (value[0] - 1, value[1] - 1) if is_cell else None
    elif board.first_number:
        place = value - board.first_number if type(value) is int else None
    elif place not in board.places():
        place = next((each for each in board.places() if plain(each) == value), value)
    if place not in board.places():
        raise InputError(f"{value!r} is not a place of this board")
    return board._naming.label(board._naming.number(place))


def from_text(board: Board[Any], text: str) -> Any:
    """The place that a person means: "2,3", "2 3" and "(2, 3)" are one cell."""
    if isinstance(board._naming, Cells):
        cell = re.fullmatch(r"[\s(\[]*(\d{1,18})[\s,;x]+(\d{1,18})[\s)\]]*", text)
        if not cell:
            raise InputError(f"{text!r} is not a cell: write its row and column, as in 2,3")
        row, column = map(int, cell.groups())
        if (row - 1, column - 1) not in board.places():
            raise InputError(f"{row},{column} is not an open cell of this maze")
        return row - 1, column - 1
    for value in (text, text.strip(), *map(int, re.findall(r"^\s*(-?\d{1,19})\s*$", text))):
        if (value - board.first_number if isinstance(value, int) else value) in board.places():
            return from_json(board, value)
    for place in () if board.first_number else board.places():
        if str(place) == text.strip():
            return place
    raise InputError(f"{text!r} is not a place of this board")
