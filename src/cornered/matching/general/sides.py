"""Two-colour the components that hold given places. Linear time; an odd cycle ends its walk at once."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, Adjacency
    from cornered.core.memory import Bytes, Ints, new_bytes, poll, scratch_ints
    from cornered.matching.frontier import BATCH, fetch_lists

    LEFT, RIGHT, MIXED = 1, 2, 3


def find_sides(graph: Adjacency, mate: Ints, roots: Ints, exact: bool) -> Bytes:
    """LEFT or RIGHT for each root whose component is bipartite, and MIXED for the others.

    Unless `exact`, it saves time by walking through the absent places of a listed graph.
    """
    side = side_array = new_bytes(graph.size)
    queue = scratch_ints(graph.size + 2)
    with cython.nogil:
        for index in range(len(roots)):
            if side[roots[index]]:
                continue
            queue[0] = roots[index]
            side[queue[0]] = LEFT
            head, tail, fetched_to = 0, 1, 0
            clash = False
            while head < tail and not clash:
                if head >= fetched_to:
                    fetched_to = min(head + BATCH, tail)
                    queue[graph.size + 1] ^= fetch_lists(graph, queue, head, fetched_to)
                place = queue[head]
                head += 1
                own = side[place]
                row = place & graph.listed
                for arc in range(graph.start[row], graph.start[row + 1]):
                    other = graph.heads[arc] + place - row
                    if (graph.listed and not exact) or mate[other] != ABSENT:
                        known = side[other]
                        clash |= (known & own) != 0
                        queue[tail] = other
                        tail += known == 0
                        side[other] = known | (MIXED - own)
                if head & 0xFFFFF == 0:
                    poll()
            if clash:
                for head in range(tail):
                    side[queue[head]] = MIXED
    return side_array


def select(places: Ints, kinds: Bytes, kind: int) -> Ints:
    chosen = chosen_array = scratch_ints(len(places) + 1)
    count = 0
    for index in range(len(places)):
        chosen[count] = places[index]
        count += kinds[places[index]] == kind
    return chosen_array[:count]
