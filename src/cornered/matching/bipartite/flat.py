"""A start for a maze that wraps: match it as if it did not, which needs no lists and uses every core.

Round an odd side, moves join cells of one colour. The colour that has more cells needs some of those, and
the paths to them would cross the whole maze. So they are taken first, and the rest is matched around them.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Ints
from cornered.matching.bipartite.route import match_grid

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import poll


def evening_pairs(graph: Adjacency, mate: Ints) -> list[tuple[int, int]]:
    """Edges within one colour, spread evenly, and enough to leave the two colours level."""
    surplus = 0
    for place in range(graph.size):
        surplus += (mate[place] == FREE) * (1 - 2 * (place & 1))
    colour = surplus < 0
    found = []
    for place in range(colour, graph.size, 2):
        if place & 0x3FFFE == 0x3FFFE:
            poll()
        for arc in range(graph.start[place], graph.start[place + 1]):
            other = graph.heads[arc]
            if other & 1 == colour and other > place and mate[place] == FREE and mate[other] == FREE:
                found.append((place, other))
    wanted = min(abs(surplus) // 2, len(found))
    return [found[index * len(found) // wanted] for index in range(wanted)]


def match_flat(graph: Adjacency, flat: Adjacency, mate: Ints, chequered: bool) -> None:
    """Fill an empty mate array of `graph`, of which the chequered grid `flat` is a part."""
    mates, taken = mate, []
    for one, other in [] if chequered else evening_pairs(graph, mates):
        if mates[one] == FREE and mates[other] == FREE:
            mates[one] = mates[other] = ABSENT
            taken.append((one, other))
    match_grid(flat, mate)
    for one, other in taken:
        mates[one], mates[other] = other, one
