"""The cheap start that every matching shares: one pass, first free neighbour.

mate[v] is v's partner, FREE, or ABSENT for a wall, a margin or a place whose counter is spent.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import Bytes, Ints, poll, scratch_ints


def unmatched(present: Bytes) -> Ints:
    """The empty matching."""
    mate = mate_array = scratch_ints(len(present))
    for place in range(len(present)):
        mate[place] = FREE if present[place] else ABSENT
    return mate_array


def first_free(heads: Ints, mate: Ints, arc: int, last: int, shift: int) -> int:
    while True:
        for _unrolled in range(4):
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
    step: int,
    left_over: Ints,
    count: int,
) -> int:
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
        place += step
    return count


def match_greedily(graph: Adjacency, mate: Ints, stop: int, step: int) -> Ints:
    """Match the free places of range(0, stop, step). Return those that stay free."""
    left_over = left_over_array = scratch_ints(stop // step + 1)
    count = first = 0
    with cython.nogil:
        while first < stop:
            pause = min(stop, first + (1 << 22))
            # Constant arguments let the compiler specialise the loop.
            if graph.listed and step == 1:
                count = match_span(graph.start, graph.heads, -1, mate, first, pause, 1, left_over, count)
            else:
                count = match_span(
                    graph.start, graph.heads, graph.listed, mate, first, pause, step, left_over, count
                )
            first = pause
            if first < stop:
                poll()
    return left_over_array[:count]


def swap_span(start: Ints, heads: Ints, listed: int, mate: Ints, roots: Ints) -> int:
    kept, credit = 0, 32
    for index in range(len(roots)):
        root = roots[index]
        if credit > 0:
            row = root & listed
            for arc in range(start[row], min(start[row + 1], start[row] + 2)):
                taken = heads[arc] + root - row
                owner = mate[taken]
                if owner < 0:
                    continue
                owner_row = owner & listed
                last = min(start[owner_row + 1], start[owner_row] + 16)
                other = first_free(heads, mate, start[owner_row], last, owner - owner_row)
                if other >= 0:
                    mate[other], mate[owner], mate[taken], mate[root] = owner, other, root, taken
                    break
            credit += -8 if mate[root] == FREE else 1
        roots[kept] = root
        kept += mate[root] == FREE
    return kept


def match_by_swaps(graph: Adjacency, mate: Ints, roots: Ints) -> int:
    """In a two-sided graph, take paths of three edges for as long as nearly every root has one.

    Move the other roots to the front, and count them. Where greedy was lured into many short mistakes,
    this spares setting up a search for each.
    """
    with cython.nogil:
        return swap_span(graph.start, graph.heads, graph.listed, mate, roots)


def count_pairs(mate: Ints) -> int:
    count = 0
    for place in range(len(mate)):
        count += mate[place] >= 0
    return count // 2


def mated_pairs(mate: Ints) -> Ints:
    ends = ends_array = scratch_ints(len(mate) + 2)
    count = 0
    for place in range(len(mate)):
        ends[count], ends[count + 1] = place, mate[place]
        count += 2 * (mate[place] > place)
    return ends_array[:count]


def is_scattered(graph: Adjacency, stop: int) -> bool:
    """Whether a graph outgrows the cache and, by a sample of range(stop), its numbering has no locality.

    There every read misses the cache, and the methods that read ahead are up to twice as fast. On a graph
    that fails either test they are several times slower.
    """
    return graph.listed != 0 and graph.start[stop] >= 1 << 18 and lacks_locality(graph, stop)


def lacks_locality(graph: Adjacency, stop: int) -> bool:
    """Of a listed graph with some hundreds of arcs or more."""
    far = 0
    for sample in range(64):
        arc = (graph.start[stop] - 16) // 64 * sample
        gap = graph.size
        for later in range(arc + 8, arc + 16):
            gap = min(gap, abs(graph.heads[later] - graph.heads[arc]))
        far += gap > graph.size // 128
    return far > 24
