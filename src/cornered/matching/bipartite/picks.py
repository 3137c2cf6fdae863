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
    FETCHED_TOGETHER = 2048  # rows, whose lists fit the cache
    LINE = 16  # arcs in a line of the cache
    SPARSE = 3  # arcs for each row, past which few rows have a single one
    SHORT = 3  # arcs, in a row that chooses early unless the table is sparse


def is_set(bits: Ints, index: int) -> int:
    return bits[index >> 5] >> (index & 31) & 1


def pick_columns(
    start: Ints, heads: Ints, taken: Ints, first: int, stop: int, picks: Ints, served: int, backwards: bool
) -> None:
    """For each row in range(first, stop), pick a free column at one end of its list, or else 0.

    A row of at most `served` arcs has chosen already.
    """
    for row in range(first, stop):
        low, high, column = start[row], start[row + 1] - 1, 0
        for step in range(PICKED_AMONG - 1, -1, -1):
            other = heads[max(min(max(high - step, low) if backwards else low + step, high), 0)]
            column += (other - column) & (is_set(taken, other) - 1)
        picks[row - first] = column & -(low + served <= high)


def take(taken: Ints, column: int) -> int:
    """Mark a column as taken. Return it, or FREE if it was taken already."""
    was_taken = is_set(taken, column)
    taken[column >> 5] |= 1 << (column & 31)
    return column | -was_taken


def match_single_rows(start: Ints, heads: Ints, taken: Ints, rows: int, mate: Ints) -> None:
    """Give each row that has one column the first call on it. One that finds it gone can never be matched."""
    for row in range(rows):
        mate[row] = take(taken, heads[max(start[row + 1] - 1, 0)] & -(start[row + 1] - start[row] == 1))


def match_short_rows(start: Ints, heads: Ints, taken: Ints, rows: int, listed: Ints, mate: Ints) -> None:
    """Let the rows of few columns choose first, as the likeliest to get none. `listed` is a workspace."""
    stop = 0
    while stop < rows:
        first, stop, count, total = stop, min(stop + FETCHED_TOGETHER, rows), 0, 0
        for row in range(first, stop):
            listed[count] = row
            count += (start[row + 1] - start[row] <= SHORT) & (start[row + 1] > start[row])
        for index in range(count):  # These reads bring the lists into the cache, all at once.
            total ^= heads[start[listed[index]]]
        listed[count] = total
        for index in range(count):
            mate[listed[index]] = look_again(start, heads, taken, listed[index], 0)


def fetch_rows(start: Ints, heads: Ints, first: int, stop: int) -> int:
    """Bring the lists of range(first, stop) into the cache. The result is as that of `levels.fetch_lists`."""
    total = 0
    for line in range(start[first] // LINE, start[stop] // LINE):
        total ^= heads[line * LINE]
    return total


def match_batch(start: Ints, heads: Ints, taken: Ints, first: int, stop: int, picks: Ints, mate: Ints) -> int:
    """Give each free row of range(first, stop) its pick, if that is still free.

    The rows that should look again take the place of the first picks. Return their number.
    """
    late = 0
    for row in range(first, stop):
        column, picks[late] = picks[row - first], row
        mate[row] = max(mate[row], take(taken, column))
        late += (mate[row] == FREE) & ((column > 0) | (start[row + 1] - start[row] > PICKED_AMONG))
    return late


def look_again(start: Ints, heads: Ints, taken: Ints, row: int, backwards: int) -> int:
    """Take the first free column in the whole of a row's list, and return it or FREE."""
    arc = start[row + 1] - 1 if backwards else start[row]
    for _ in range(start[row + 1] - start[row]):
        if not is_set(taken, heads[arc]):
            return take(taken, heads[arc])
        arc += 1 - 2 * backwards
    return FREE


def mate_columns(start: Ints, rows: int, hopeless: int, mate: Ints) -> Ints:
    """Give the columns their mates. Return the free rows that have more than `hopeless` arcs."""
    left_over = left_over_array = scratch_ints(rows + 1)
    count = 0
    with cython.nogil:
        for row in range(rows):
            is_free = mate[row] == FREE
            mate[mate[row] + ((row + 1) & -is_free)] = row | -is_free  # A free row is just set free again.
            left_over[count] = row
            count += is_free & (start[row + 1] - start[row] > hopeless)
    return left_over_array[:count]


def match_scattered_rows(graph: Adjacency, mate: Ints, rows: int) -> Ints:
    """Match rows greedily in a two-sided graph that has no pairs yet. Return the free ones worth a search."""
    start, heads, picks = graph.start, graph.heads, scratch_ints(FETCHED_TOGETHER + 1)
    taken = new_ints(graph.size // 32 + 1)
    taken[0] = 1  # Place 0 is a row, and so can stand for no column.
    is_sparse = start[rows] < SPARSE * rows
    served = 1 if is_sparse else SHORT
    stop = backwards = late_at_other_end = 0
    with cython.nogil:
        if is_sparse:
            match_single_rows(start, heads, taken, rows, mate)
        else:
            match_short_rows(start, heads, taken, rows, picks, mate)
        while stop < rows:
            first, stop = stop, min(stop + PICKED_TOGETHER, rows)
            if first % FETCHED_TOGETHER == 0:
                picks[0] = fetch_rows(start, heads, first, min(first + FETCHED_TOGETHER, rows))
            # Constant arguments let the compiler specialise the loop.
            if backwards:
                pick_columns(start, heads, taken, first, stop, picks, served, True)
            else:
                pick_columns(start, heads, taken, first, stop, picks, served, False)
            late = match_batch(start, heads, taken, first, stop, picks, mate)
            for index in range(late):
                mate[picks[index]] = look_again(start, heads, taken, picks[index], backwards)
            # Lists are mostly sorted, so one end may be the more taken. Keep to the one that does better,
            # and forgive the other little by little.
            if late >= late_at_other_end:
                backwards, late_at_other_end = 1 - backwards, late
            else:
                late_at_other_end -= 1
            if (first ^ stop) > POLL_OFTEN:
                poll()
    return mate_columns(start, rows, is_sparse, mate)
