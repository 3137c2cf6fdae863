"""Read words as arcs from their first three letters to their last three, in one pass."""

from __future__ import annotations

import cython

from cornered.core.memory import Bytes, Ints, new_ints, scratch_ints

if not cython.compiled:
    from cornered.core.memory import poll

    LINK = 3


def link_words(text: Bytes, at: int, most: int) -> tuple[Ints, int, int]:
    """Read up to `most` words from offset `at`, and stop before any that is short or not all letters.

    Give their ends as flat pairs, how many different ends there are, and the offset of what is left.
    """
    ends = ends_array = scratch_ints(2 * min(most, len(text) // LINK))
    number = new_ints(1 << 6 * LINK)  # from 1, by the low six bits of each letter, which tell them all apart
    words = links = 0
    while True:
        while at < len(text) and (text[at] == ord(" ") or ord("\t") <= text[at] <= ord("\r")):
            at += 1
        stop = at
        while stop < len(text) and ord("a") <= text[stop] | 32 <= ord("z"):
            stop += 1
        is_whole = stop == len(text) or text[stop] == ord(" ") or ord("\t") <= text[stop] <= ord("\r")
        if words == most or stop - at < LINK or not is_whole:
            return ends_array[: 2 * words], links, at
        for end in range(2):
            first = stop - LINK if end else at
            key = (text[first] & 63) << 12 | (text[first + 1] & 63) << 6 | text[first + 2] & 63
            links += not number[key]
            number[key] = number[key] or links
            ends[2 * words + end] = number[key] - 1
        words, at = words + 1, stop
        if words & 0xFFFFF == 0:
            poll()


def winners(ends: Ints, length: Ints) -> bytes:
    """For each word, 0 or 1 as the play after it has an even or an odd length, and 2 if it is endless."""
    codes = codes_array = bytearray(len(ends) // 2)
    for word in range(len(codes)):
        moves = length[ends[2 * word + 1]]
        codes[word] = 2 if moves < 0 else moves & 1
    return bytes(codes_array)
