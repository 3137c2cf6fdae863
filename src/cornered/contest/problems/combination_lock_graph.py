"""The codes of a combination lock as a graph, numbered so that each turn joins an even place to an odd."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import Bytes, Longs, poll, scratch_ints


def lock_place(code: int) -> int:
    """The lowest bit becomes the parity of the sum of the digits. Doing this twice gives the code back."""
    rest = code // 10
    while rest:
        code ^= rest & 1
        rest //= 10
    return code


def lock_graph(rings: int) -> Adjacency:
    size = 1
    for _ in range(rings):
        size *= 10
    start = start_array = scratch_ints(size + 1)
    heads = heads_array = scratch_ints(2 * rings * size)
    start[0] = arc = 0
    for place in range(size):
        code = rest = lock_place(place)
        weight = 1
        for _ in range(rings):
            # A turn of any ring but the last changes whether the lowest bit is flipped.
            digit, flipped = rest % 10, place ^ code ^ (weight > 1)
            heads[arc] = (code + (weight if digit < 9 else -9 * weight)) ^ flipped
            heads[arc + 1] = (code - (weight if digit else -9 * weight)) ^ flipped
            rest //= 10
            weight *= 10
            arc += 2
        start[place + 1] = arc
        if place & 0xFFFFF == 0xFFFFF:
            poll()
    return Adjacency(size, start_array, heads_array)


def ban(codes: Longs, start: int, allowed: Bytes) -> int:
    """Clear the flags of their places. Return -1, or the index of a code that is `start` or too long."""
    for index in range(len(codes)):
        if codes[index] == start or not 0 <= codes[index] < len(allowed):
            return index
        allowed[lock_place(codes[index])] = 0
    return -1
