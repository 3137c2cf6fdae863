"""The greedy pass for a large table whose rows lead to columns all over memory.

There each choice of the plain pass waits for memory, and is then mispredicted. So here a batch of rows pick
their columns with no branch, by a set of bits that stays in the cache. Those left with none then look again.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import FREE, Adjacency
    from cornered.core.memory import POLL_OFTEN, Ints, new_ints, poll, scratch_ints

    PICKED_AMONG = 3  # arcs, of which one is mostly free
    PICKED_TOGETHER = 128  # rows, of which few want the same column


def is_set(bits: Ints, index: int) -> int:
    return bits[index >> 5] >> (index & 31) & 1


def pick_columns(
    start: Ints, heads: Ints, taken: Ints, first: int, stop: int, mate: Ints, backwards: bool
) -> None:
    """Set the mate of each row in range(first, stop) to a free column at one end of its list, or to 0."""
    for row in range(first, stop):
        low, high, column = start[row], start[row + 1] - 1, 0
        for step in range(PICKED_AMONG - 1, -1, -1):
            other = heads[max(min(max(high - step, low) if backwards else low + step, high), 0)]
            column += (other - column) & (is_set(taken, other) - 1)
        mate[row] = column & -(low <= high)


def match_scattered_rows(graph: Adjacency, mate: Ints, rows: int) -> Ints:
    """Match rows greedily in a two-sided graph that has no pairs yet. Return those that stay free."""
    left_over = left_over_array = scratch_ints(rows + 1)
    taken, late, count = new_ints(graph.size // 32 + 1), scratch_ints(PICKED_TOGETHER + 1), 0
    taken[0] = 1  # Place 0 is a row, and so can stand for no column.
    with cython.nogil:
        stop = 0
        while stop < rows:
            first, stop, late_count = stop, min(stop + PICKED_TOGETHER, rows), 0
            # Lists are mostly sorted, so looking from one end alone would soon find only taken columns.
            if first & PICKED_TOGETHER:
                pick_columns(graph.start, graph.heads, taken, first, stop, mate, True)
            else:
                pick_columns(graph.start, graph.heads, taken, first, stop, mate, False)
            for row in range(first, stop):
                column, late[late_count] = mate[row], row
                late_count += is_set(taken, column)
                taken[column >> 5] |= 1 << (column & 31)
            for index in range(late_count):
                row = left_over[count] = late[index]
                mate[row] = FREE
                for arc in range(graph.start[row], graph.start[row + 1]):
                    column = graph.heads[arc]
                    if not is_set(taken, column):
                        mate[row] = column
                        taken[column >> 5] |= 1 << (column & 31)
                        break
                count += mate[row] == FREE
            if (first ^ stop) > POLL_OFTEN:
                poll()
        for row in range(rows):
            if mate[row] != FREE:
                mate[mate[row]] = row
    return left_over_array[:count]
