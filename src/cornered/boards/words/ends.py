"""Number the outer characters of a dictionary's words, with no call for each word."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping

import cython

if not cython.compiled:
    from cornered.core.memory import Ints, new_ints, scratch_ints


def numbered_ends(
    texts: list[str], letters: Mapping[Hashable, int], is_end: Callable[[str], bool]
) -> tuple[Ints, Ints, list[int]]:
    """The numbers of each nonempty text's first and last characters, and the texts where one is no end."""
    count = len(texts)
    numbers = number_array = scratch_ints(2 * count)
    table = new_ints(256)  # by code point: two more than its number or -1, once that is known
    for index in range(2 * count):
        text = texts[index % count]
        code = ord(text[0 if index < count else len(text) - 1])
        if code >= len(table):
            table = new_ints(2 * code)
        if not table[code]:
            table[code] = letters[chr(code)] + 2 if is_end(chr(code)) else 1
        numbers[index] = table[code] - 2
    strays = [index for index in range(count) if numbers[index] < 0 or numbers[count + index] < 0]
    return number_array[:count], number_array[count:], strays
