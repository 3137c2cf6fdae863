"""Build and reshape adjacency lists by counting sort, in linear time. Repeated arcs are harmless.

The list, or *row*, of place p is heads[start[p]:start[p + 1]]. Most builders here count each row's arcs, turn
the counts into beginnings with `open_rows`, and then write each arc into its row.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import (
        POLL_OFTEN,
        POLL_SELDOM,
        Bytes,
        Ints,
        new_bytes,
        new_ints,
        poll,
        scratch_ints,
    )


def open_rows(start: Ints, first: int) -> None:
    """Turn the size of each row r >= first, held at r + 1, into its beginning.

    Filling a row through start[r + 1] then leaves that entry at the row's end, where it belongs.
    """
    total = start[first]
    for row in range(first + 1, len(start)):
        size = start[row]
        start[row] = total
        total += size


def open_rows_for(keys: Ints, start: Ints) -> None:
    """Open rows in a `start` of zeros, with room in each for as often as `keys` holds its number."""
    for index in range(len(keys)):
        start[keys[index] + 1] += 1
        if index & POLL_SELDOM == POLL_SELDOM:
            poll()
    open_rows(start, 0)


def from_pairs(size: int, ends: Ints, mirrored: bool, loops: Bytes) -> Adjacency:
    """Return the lists of flat (tail, head) pairs that are in range, both ways if `mirrored`.

    A loop is not listed, but flagged in `loops`.
    """
    start = start_array = new_ints(size + 1)
    heads = heads_array = scratch_ints(len(ends) if mirrored else len(ends) // 2)
    with cython.nogil:
        for pair in range(len(ends) // 2):
            tail, head = ends[2 * pair], ends[2 * pair + 1]
            if tail == head:
                loops[tail] = 1
                continue
            start[tail + 1] += 1
            if mirrored:
                start[head + 1] += 1
            if pair & POLL_SELDOM == POLL_SELDOM:
                poll()
        open_rows(start, 0)
        for pair in range(len(ends) // 2):
            tail, head = ends[2 * pair], ends[2 * pair + 1]
            if tail != head:
                heads[start[tail + 1]] = head
                start[tail + 1] += 1
                if mirrored:
                    heads[start[head + 1]] = tail
                    start[head + 1] += 1
            if pair & POLL_SELDOM == POLL_SELDOM:
                poll()
    return Adjacency(size, start_array, heads_array)


def grouped(size: int, keys: Ints) -> Adjacency:
    """Return lists that give, for each key below `size`, the indices that hold it, in order."""
    start = start_array = new_ints(size + 1)
    members = members_array = scratch_ints(len(keys))
    with cython.nogil:
        open_rows_for(keys, start)
        for index in range(len(keys)):
            members[start[keys[index] + 1]] = index
            start[keys[index] + 1] += 1
            if index & POLL_SELDOM == POLL_SELDOM:
                poll()
    return Adjacency(size, start_array, members_array)


def copy_rows(pointers: Ints, indices: Ints, columns: int, shift: int, start: Ints, heads: Ints) -> bool:
    """Copy a CSR pattern to `start` and `heads`, adding `shift` to columns. Return whether it is sound."""
    # A sign bit in `falls` or any high bit in `wide` betrays a value out of range, with no branch.
    falls = 0
    wide = 0
    start[0] = 0
    for row in range(1, len(pointers)):
        start[row] = pointers[row]
        falls |= pointers[row] | (pointers[row] - pointers[row - 1])
        if cython.sizeof(pointers[0]) > 4:
            wide |= pointers[row] >> 31
    arcs = start[len(pointers) - 1]
    if wide or falls < 0 or pointers[0] != 0 or arcs > len(indices):
        return False
    # Both halves at once, because one running `or` would hold the loop to half its speed.
    half = arcs // 2
    for arc in range(arcs - half):
        early, late = indices[arc], indices[half + arc]
        heads[arc], heads[half + arc] = early + shift, late + shift
        falls |= early | late | (columns - 1 - early) | (columns - 1 - late)
        if cython.sizeof(indices[0]) > 4:
            wide |= (early | late) >> 31
    return not wide and falls >= 0


def from_rows(pointers: Ints, indices: Ints, columns: int, two_sided: bool) -> Adjacency | None:
    """Return a private copy of a CSR pattern, or None if it is malformed.

    If `two_sided`, column c is place rows + c, and has no list until `list_columns`. A last start of -1 says
    so.
    """
    rows = len(pointers) - 1
    size = rows + columns if two_sided else rows
    start = start_array = scratch_ints(size + 1)
    heads = heads_array = scratch_ints(2 * len(indices) if two_sided else len(indices))
    start[size] = -1
    with cython.nogil:
        sound = copy_rows(pointers, indices, columns, size - columns, start, heads)
    return Adjacency(size, start_array, heads_array) if sound else None


def remove_loops(graph: Adjacency, loops: Bytes) -> None:
    """Move the loops of a new graph from its lists to flags."""
    start, heads = graph.start_array, graph.heads_array
    kept = arc = 0
    with cython.nogil:
        for place in range(graph.size):
            stop = start[place + 1]
            while arc < stop:
                heads[kept] = heads[arc]
                if heads[arc] == place:
                    loops[place] = 1
                else:
                    kept += 1
                arc += 1
            start[place + 1] = kept


def scatter_reversed(graph: Adjacency, tails: int, first: int, start: Ints, heads: Ints) -> None:
    """Write the reverse of each arc from range(tails) into the rows from `first` on, which are empty."""
    for arc in range(graph.start[tails]):
        start[graph.heads[arc] + 1] += 1
    open_rows(start, first)
    for tail in range(tails):
        for arc in range(graph.start[tail], graph.start[tail + 1]):
            head = graph.heads[arc]
            heads[start[head + 1]] = tail
            start[head + 1] += 1
        if tail & POLL_OFTEN == POLL_OFTEN:
            poll()


def list_columns(graph: Adjacency, rows: int) -> None:
    """Give the columns of a two-sided graph their lists, unless they have them.

    Their starts are written last and at once, so that no thread, and no call after Ctrl-C, finds half.
    """
    if graph.start[graph.size] < 0:
        start = start_array = new_ints(graph.size + 1)
        start[rows], heads = graph.start[rows], graph.heads_array
        with cython.nogil:
            scatter_reversed(graph, rows, rows, start, heads)
        graph.start_array[rows:] = start_array[rows:]


def rising_pairs(graph: Adjacency, rows: int) -> Ints | None:
    """Return the arcs of the first `rows` lists as flat pairs, or None unless each list strictly rises."""
    ends = ends_array = scratch_ints(2 * graph.start[rows])
    rising = True
    with cython.nogil:
        for row in range(rows):
            last = -1
            for arc in range(graph.start[row], graph.start[row + 1]):
                rising &= last < graph.heads[arc]
                ends[2 * arc] = row
                ends[2 * arc + 1] = last = graph.heads[arc]
            if not rising:
                break
    return ends_array if rising else None


def reversed_graph(graph: Adjacency) -> Adjacency:
    """Return a listed graph with every arc turned round. The lists come out sorted."""
    start = start_array = new_ints(graph.size + 1)
    heads = heads_array = scratch_ints(graph.start[graph.size])
    with cython.nogil:
        scatter_reversed(graph, graph.size, 0, start, heads)
    return Adjacency(graph.size, start_array, heads_array)


def is_reversible(graph: Adjacency) -> bool:
    """Return whether each arc of a listed graph has its reverse."""
    ordered = reversible = True
    with cython.nogil:
        for tail in range(graph.size):
            for arc in range(graph.start[tail] + 1, graph.start[tail + 1]):
                ordered &= graph.heads[arc - 1] <= graph.heads[arc]
    if not ordered:
        graph = reversed_graph(graph)
    # Tails come in order, so each head meets them in the order of its own sorted list.
    cursor = new_ints(graph.size)
    with cython.nogil:
        for tail in range(graph.size):
            for arc in range(graph.start[tail], graph.start[tail + 1]):
                head = graph.heads[arc]
                back = graph.start[head] + cursor[head]
                while back < graph.start[head + 1] and graph.heads[back] < tail:
                    back += 1
                cursor[head] = back - graph.start[head]
                reversible &= back < graph.start[head + 1] and graph.heads[back] == tail
            if not reversible:
                break
            if tail & POLL_OFTEN == POLL_OFTEN:
                poll()
    return reversible


def induced(graph: Adjacency, members: Ints, local: Ints) -> Adjacency:
    """Return the moves among `members`, renumbered in that order. `local` is all 0 before and after."""
    arcs = 0
    for index in range(len(members)):
        local[members[index]] = index + 1
        row = members[index] & graph.listed
        arcs += graph.start[row + 1] - graph.start[row]
    start = start_array = new_ints(len(members) + 1)
    heads = heads_array = scratch_ints(arcs + 1)
    kept = 0
    with cython.nogil:
        for index in range(len(members)):
            place = members[index]
            row = place & graph.listed
            for arc in range(graph.start[row], graph.start[row + 1]):
                heads[kept] = local[graph.heads[arc] + place - row] - 1
                kept += heads[kept] >= 0
            start[index + 1] = kept
            if index & POLL_OFTEN == POLL_OFTEN:
                poll()
        for index in range(len(members)):
            local[members[index]] = 0
    return Adjacency(len(members), start_array, heads_array)


def list_pairs(
    graph: Adjacency, present: Bytes, directed: bool, loops: Bytes, repeats: bool, more: Ints
) -> Ints:
    """Return each arc and loop among present places as flat pairs, and then the present loops of `more`.

    Unless `directed`, an edge comes once, with its lower end first. Parallel ones are kept only with
    `repeats`.
    """
    arcs = graph.start[graph.size] if graph.listed else len(graph.heads) * graph.size
    ends = ends_array = scratch_ints((2 * arcs if directed else arcs) + 2 * graph.size + len(more))
    seen = new_ints(graph.size)
    count = 0
    with cython.nogil:
        for tail in range(graph.size):
            if tail & POLL_OFTEN == POLL_OFTEN:
                poll()
            if not present[tail]:
                continue
            if loops[tail]:
                ends[count] = ends[count + 1] = tail
                count += 2
            row = tail & graph.listed
            for arc in range(graph.start[row], graph.start[row + 1]):
                head = graph.heads[arc] + tail - row
                if (directed or tail < head) and present[head] and (repeats or seen[head] != tail + 1):
                    seen[head] = tail + 1
                    ends[count], ends[count + 1] = tail, head
                    count += 2
        for end in range(len(more)):
            ends[count] = more[end]
            count += present[more[end]]
    return ends_array[:count]


def once_for_both_ends(size: int, ends: Ints) -> Ints:
    """Return edges for flat arcs: an arc and its reverse are one edge, and repeats are further edges."""
    higher = higher_array = scratch_ints(len(ends) // 2)
    for pair in range(len(higher)):
        higher[pair] = max(ends[2 * pair], ends[2 * pair + 1])
    groups = grouped(size, higher_array)
    unanswered = new_ints(size)  # by lower end: its arcs up to this place that no reverse has met yet
    is_reverse = new_bytes(len(higher))
    kept = kept_array = scratch_ints(len(ends) + 2)
    count = 0
    with cython.nogil:
        for place in range(size):
            first, stop = groups.start[place], groups.start[place + 1]
            for index in range(first, stop):
                tail = ends[2 * groups.heads[index]]
                unanswered[tail] += tail < place
            for index in range(first, stop):
                pair = groups.heads[index]
                is_reverse[pair] = unanswered[ends[2 * pair + 1]] > 0
                unanswered[ends[2 * pair + 1]] -= is_reverse[pair]
            for index in range(first, stop):
                unanswered[ends[2 * groups.heads[index]]] = 0
            if place & POLL_OFTEN == POLL_OFTEN:
                poll()
        for pair in range(len(higher)):
            kept[count], kept[count + 1] = ends[2 * pair], ends[2 * pair + 1]
            count += 2 - 2 * is_reverse[pair]
    return kept_array[:count]


def loop_pairs(ends: Ints, count: int) -> Ints:
    """Return those of the flat pairs that are loops, of which there are `count`."""
    loops = loops_array = scratch_ints(2 * count + 2)
    kept = 0
    for pair in range(len(ends) // 2):
        loops[kept] = loops[kept + 1] = ends[2 * pair]
        kept += 2 * (ends[2 * pair] == ends[2 * pair + 1])
    return loops_array[:kept]


def bordering(graph: Adjacency, flags: Bytes) -> Bytes:
    """Return flags for the neighbours of the flagged places."""
    beside = beside_array = new_bytes(graph.size)
    with cython.nogil:
        for place in range(graph.size):
            if flags[place]:
                row = place & graph.listed
                for arc in range(graph.start[row], graph.start[row + 1]):
                    beside[graph.heads[arc] + place - row] = 1
    return beside_array


def occurring(values: Ints, size: int) -> Bytes:
    """Return flags for the numbers below `size` that are among `values`."""
    flags = flags_array = new_bytes(size)
    with cython.nogil:
        for index in range(len(values)):
            flags[values[index]] = 1
    return flags_array


def relabel(values: Ints, table: Ints) -> None:
    """Replace each value by its entry in a table."""
    with cython.nogil:
        for index in range(len(values)):
            values[index] = table[values[index]]
            if index & POLL_SELDOM == POLL_SELDOM:
                poll()
