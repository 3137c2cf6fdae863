"""The cheap start of every b-matching, in a pass over its edges that has no branch to mispredict.

The pass goes from the last edge to the first. In breadth-first numbering a tree's leaves then come first.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import POLL_OFTEN, POLL_SELDOM, Bytes, Longs, poll
    from cornered.matching.counted.uses import Uses

    SUMMED = 1 << 20  # So many counters have a sum that fits in 64 bits.


def use_fully(slack: Longs, one: int, other: int) -> int:
    """Take from two places the slack for as many uses of their edge as can be, and return that number."""
    amount = min(slack[one], slack[other]) >> (one == other)
    slack[one] -= amount
    slack[other] -= amount
    return amount


def fill_greedily(uses: Uses) -> None:
    """Use each edge as often as its ends allow."""
    times, slack, ends = uses.times, uses.slack, uses.links.listed_ends
    heads, spacing = uses.links.graph.heads, uses.links.spacing
    with cython.nogil:
        for edge in range(len(ends) // 2 - 1, -1, -1):
            times[edge] += use_fully(slack, ends[2 * edge], ends[2 * edge + 1])
            if edge & POLL_SELDOM == POLL_SELDOM:
                poll()
        # A grid's first move is its longest backwards, and the places before that are margin.
        for place in range(len(slack) - 1, -heads[0] - 1 if spacing else len(slack), -1):
            for arc in range(spacing - 1, -1, -1):
                times[place * spacing + arc] += use_fully(slack, place, place + heads[arc])
            if place & POLL_OFTEN == POLL_OFTEN:
                poll()


def lean(uses: Uses, among: Bytes) -> float:
    """Return how the slack of a bipartite graph's flagged places lies: from -1, all on side 0, to 1."""
    assert uses.links.sides is not None
    slack, sides, whole, of_side_1 = uses.slack, uses.links.sides, 0.0, 0.0
    for first in range(0, len(slack), SUMMED):
        part = part_of_side_1 = 0
        for place in range(first, min(first + SUMMED, len(slack))):
            part += slack[place] & -among[place]
            part_of_side_1 += slack[place] & -(among[place] & sides[place])
        whole, of_side_1 = whole + part, of_side_1 + part_of_side_1
    return 2 * of_side_1 / whole - 1 if whole else 0
