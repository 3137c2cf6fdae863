"""Read the reasons out of a maximum matching: an alternating path, and the odd groups. O(n + m)."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import Bytes, Ints, new_ints, poll, scratch_ints


def alternating_path(before: Ints, after: Ints, start: int) -> Ints:
    """From `start`, by a pair of `before` and then one of `after` in turn, for as long as there is one."""
    path = path_array = scratch_ints(len(before) + 2)
    place = start
    length = 0
    with cython.nogil:
        while place >= 0 and length < len(before):
            path[length] = place
            place = after[place] if length & 1 else before[place]
            length += 1
    return path_array[:length]


def connected_groups(graph: Adjacency, flags: Bytes) -> Ints:
    """Number the connected groups of the flagged places from 1. Other places get 0."""
    group = group_array = new_ints(graph.size)
    stack = scratch_ints(graph.size + 1)
    count = steps = 0
    with cython.nogil:
        for root in range(graph.size):
            if group[root] or not flags[root]:
                continue
            count += 1
            group[root] = count
            stack[0] = root
            height = 1
            while height:
                height -= 1
                place = stack[height]
                row = place & graph.listed
                for arc in range(graph.start[row], graph.start[row + 1]):
                    other = graph.heads[arc] + place - row
                    if flags[other] and not group[other]:
                        group[other] = count
                        stack[height] = other
                        height += 1
                steps += 1
                if steps & 0xFFFFF == 0:
                    poll()
    return group_array
