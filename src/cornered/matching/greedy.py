"""The cheap start that every matching shares: in one pass, each free place takes its first free neighbour.

mate[v] is v's partner, FREE, or ABSENT for a wall, a margin or a place whose counter is spent. The helpers
for such arrays are here too, and the test by which the methods that follow are chosen.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import POLL_SELDOM, Bytes, Ints, poll, scratch_ints

    UNROLLED = 4  # arcs in a loop of fixed length, which the compiler writes out
    SWAP_ARCS = 2  # A root tries to evict the owners of only this many neighbours, so that a try stays cheap.
    OWNER_ARCS = 16  # Likewise, an owner looks at only this many of its own for a free one.
    SWAP_BATCH = 64  # roots whose reads are made ahead at once, so that their cache misses overlap
    SWAP_CREDIT = 32  # Swaps end when their credit does. It starts here, and each success adds 1.
    SWAP_PENALTY = 8  # A failure takes this much, so swaps go on while eight in nine succeed.
    CACHED_ARCS = 1 << 18  # A graph with fewer arcs fits the cache, however it is numbered.
    SAMPLES = 64  # arcs tried for locality, evenly spread: the test must cost next to nothing
    WINDOW = 8  # Each is compared with this many arcs, beginning this far on, which is mostly in later lists.
    NEAR_SHARE = 128  # Two heads are near if they differ by at most the number of places divided by this.
    MOST_FAR = 24  # With more samples than this that have no near head, the numbering lacks locality.


def unmatched(present: Bytes) -> Ints:
    """Return the mate array of the empty matching: FREE where a place is present, and ABSENT elsewhere."""
    mate = mate_array = scratch_ints(len(present))
    for place in range(len(present)):
        mate[place] = FREE if present[place] else ABSENT
    return mate_array


def first_free(heads: Ints, mate: Ints, arc: int, last: int, shift: int) -> int:
    """Return the first free place among heads[arc:last], each moved by `shift`, or -1 if none is free."""
    while True:
        for _unrolled in range(UNROLLED):
            if arc == last:
                return -1
            if mate[heads[arc] + shift] == FREE:
                return heads[arc] + shift
            arc += 1


def match_span(
    start: Ints,
    heads: Ints,
    listed: int,
    mate: Ints,
    first: int,
    stop: int,
    stride: int,
    left_over: Ints,
    count: int,
) -> int:
    """Match the free places of range(first, stop, stride) greedily.

    Those that stay free are added to left_over[:count]. Return the new count.
    """
    place = first
    while place < stop:
        if mate[place] == FREE:
            row = place & listed
            other = first_free(heads, mate, start[row], start[row + 1], place - row)
            if other >= 0:
                mate[other] = place
                mate[place] = other
            else:
                left_over[count] = place
                count += 1
        place += stride
    return count


def match_greedily(graph: Adjacency, mate: Ints, stop: int, stride: int) -> Ints:
    """Match the free places of range(0, stop, stride). Return those that stay free."""
    left_over = left_over_array = scratch_ints(stop // stride + 1)
    count = first = 0
    with cython.nogil:
        while first < stop:
            pause = min(stop, first + POLL_SELDOM + 1)  # an even span, which keeps to the stride
            # Constant arguments let the compiler specialise the loop.
            if graph.listed and stride == 1:
                count = match_span(graph.start, graph.heads, -1, mate, first, pause, 1, left_over, count)
            else:
                count = match_span(
                    graph.start, graph.heads, graph.listed, mate, first, pause, stride, left_over, count
                )
            first = pause
            if first < stop:
                poll()
    return left_over_array[:count]


def fetch_owners(graph: Adjacency, mate: Ints, roots: Ints, first: int, owners: Ints) -> int:
    """Bring into the cache what the swaps of the next SWAP_BATCH roots will read, in a listed graph.

    `owners` is a workspace. The result is as that of `levels.fetch_lists`.
    """
    count = total = 0
    for index in range(first, min(first + SWAP_BATCH, len(roots))):
        low, high = graph.start[roots[index]], graph.start[roots[index] + 1] - 1
        for step in range(SWAP_ARCS):
            owners[count + step] = max(mate[graph.heads[max(min(low + step, high), 0)]], 0)
        count += SWAP_ARCS * (low <= high)
    # Each loop goes one read further: to an owner's last arc, to its head, and to the mate of that.
    for index in range(count):
        owners[index] = max(graph.start[owners[index] + 1] - 1, 0)
    for index in range(count):
        owners[index] = graph.heads[owners[index]]
    for index in range(count):
        total ^= mate[owners[index]]
    return total


def match_by_swaps(graph: Adjacency, mate: Ints, roots: Ints) -> int:
    """In a two-sided graph, take paths of three edges for as long as nearly every root has one.

    A root takes a neighbour whose owner can move to a free place. Move the other roots to the front, and
    count them. Where greedy was lured into many short mistakes, this spares setting up a search for each.
    """
    start, heads, listed = graph.start, graph.heads, graph.listed
    is_large = listed != 0 and len(heads) >= CACHED_ARCS
    owners = scratch_ints(SWAP_ARCS * SWAP_BATCH)
    kept, credit = 0, SWAP_CREDIT
    with cython.nogil:
        for index in range(len(roots)):
            root = roots[index]
            if credit > 0:
                if is_large and index % SWAP_BATCH == 0:
                    owners[0] = fetch_owners(graph, mate, roots, index, owners)
                row = root & listed
                for arc in range(start[row], min(start[row + 1], start[row] + SWAP_ARCS)):
                    taken = heads[arc] + root - row
                    owner = mate[taken]
                    if owner < 0:
                        continue
                    owner_row = owner & listed
                    last = min(start[owner_row + 1], start[owner_row] + OWNER_ARCS)
                    other = first_free(heads, mate, start[owner_row], last, owner - owner_row)
                    if other >= 0:
                        mate[other], mate[owner], mate[taken], mate[root] = owner, other, root, taken
                        break
                credit += -SWAP_PENALTY if mate[root] == FREE else 1
            roots[kept] = root
            kept += mate[root] == FREE
    return kept


def count_pairs(mate: Ints) -> int:
    count = 0
    for place in range(len(mate)):
        count += mate[place] >= 0
    return count // 2


def mated_pairs(mate: Ints) -> Ints:
    """Return the matched pairs in one flat array, in order, each with its lower end first."""
    ends = ends_array = scratch_ints(len(mate) + 2)
    count = 0
    for place in range(len(mate)):
        ends[count], ends[count + 1] = place, mate[place]
        count += 2 * (mate[place] > place)
    return ends_array[:count]


def is_scattered(graph: Adjacency, stop: int) -> bool:
    """Return whether a graph outgrows the cache and, by a sample of range(stop), lacks locality.

    There every read misses the cache, and the methods that read ahead are up to twice as fast. On a graph
    that fails either test they are several times slower.
    """
    return graph.listed != 0 and graph.start[stop] >= CACHED_ARCS and lacks_locality(graph, stop)


def lacks_locality(graph: Adjacency, stop: int) -> bool:
    """Return whether lists that lie close together mostly lead to places that lie far apart.

    The graph must be listed, with some hundreds of arcs or more from range(stop).
    """
    far = 0
    for sample in range(SAMPLES):
        arc = (graph.start[stop] - 2 * WINDOW) // SAMPLES * sample
        gap = graph.size
        for later in range(arc + WINDOW, arc + 2 * WINDOW):
            gap = min(gap, abs(graph.heads[later] - graph.heads[arc]))
        far += gap > graph.size // NEAR_SHARE
    return far > MOST_FAR
