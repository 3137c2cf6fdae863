"""A list of places, one a line, such as the starts to solve."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cornered.core.streams.files import read_file, source_name
from cornered.errors import InputError
from cornered.formats.reading import plain_text
from cornered.formats.text import decoded, item_of


def load_items(path: str) -> dict[int, str]:
    """The text of each line by its number, but for blank lines and comments."""
    with plain_text(read_file(path), source_name(path)) as data:
        items = enumerate(map(item_of, decoded(data).splitlines()), 1)
    return {line: item for line, item in items if item}


def places_of(items: dict[int, str], path: str, place_named: Callable[[str], Any]) -> list[Any]:
    places = []
    for line, item in items.items():
        try:
            places.append(place_named(item))
        except InputError as error:
            raise InputError(error.cause, source_name(path), line) from None
    return places
