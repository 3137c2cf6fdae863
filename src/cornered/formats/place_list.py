"""A list of places, one a line, such as the starts to solve."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cornered.boards.notation import from_text
from cornered.core.streams.files import read_file, source_name
from cornered.core.streams.packing import unpacked
from cornered.errors import InputError
from cornered.formats.reading import naming_faults
from cornered.formats.text import check_text, decoded, item_of

if TYPE_CHECKING:
    from cornered.boards.base import Board


def load_items(path: str) -> dict[int, str]:
    """The text of each line by its number, but for blank lines and comments."""
    with naming_faults(source_name(path)):
        data = unpacked(read_file(path))
        check_text(data)
        items = enumerate(map(item_of, decoded(data).splitlines()), 1)
    return {line: item for line, item in items if item}


def places_of(board: Board[Any], items: dict[int, str], path: str) -> list[Any]:
    places = []
    for line, item in items.items():
        try:
            places.append(from_text(board, item))
        except InputError as error:
            raise InputError(error.cause, source_name(path), line) from None
    return places
