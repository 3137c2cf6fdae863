"""Read words as arcs from their first three letters to their last three, in one pass."""

from __future__ import annotations

import cython
from cython.cimports.libc.string import memcpy

if not cython.compiled:
    from cornered.core.memory import Bytes, Ints, new_bytes, new_ints, poll, scratch_ints

    LINK, WIDTH = 3, 16

NAMES = b"Takahashi\n", b"Aoki\n", b"Draw\n"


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
            is_new = number[key] == 0
            links += is_new
            number[key] += is_new * links
            ends[2 * words + end] = number[key] - 1
        words, at = words + 1, stop
        if words & 0xFFFFF == 0:
            poll()


def winners(ends: Ints, length: Ints) -> Bytes:
    """A line for each word, by whether the play after it has an even length, an odd one, or no end."""
    names = bytearray().join([line.ljust(WIDTH) for line in NAMES])
    sizes = bytearray([len(line) for line in NAMES])
    text = text_array = new_bytes(WIDTH * (len(ends) // 2 + 1))
    at = 0
    for word in range(len(ends) // 2):
        moves = length[ends[2 * word + 1]]
        name = (moves & 1) + (moves < 0)
        memcpy(cython.address(text[at]), cython.address(names[WIDTH * name]), WIDTH)
        at += sizes[name]
    return text_array[:at]
