"""Number the outer characters of a dictionary's words, with no call for each word."""

from __future__ import annotations

from collections.abc import Callable

import cython

from cornered.core.memory import Ints

if not cython.compiled:
    from cornered.core.memory import new_ints, scratch_ints


def numbered_ends(texts: list[str], last: bool, number: Callable[[str], int]) -> tuple[Ints, list[int]]:
    """The `number` of each nonempty text's first or last character, and where that is -1."""
    numbers = number_array = scratch_ints(len(texts))
    table = new_ints(256)  # by code point: two more than its number, once that is known
    strays = []
    for index in range(len(texts)):
        text = texts[index]
        character = text[len(text) - 1 if last else 0]
        code = ord(character)
        if code >= len(table):
            table = new_ints(2 * code)
        if not table[code]:
            table[code] = number(character) + 2
        numbers[index] = table[code] - 2
        if numbers[index] < 0:
            strays.append(index)
    return number_array, strays
