"""The cheap start of every b-matching, in passes over its edges that have no branch to mispredict.

The passes go from the last edge to the first. In breadth-first numbering a tree's leaves then come first.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import POLL_OFTEN, POLL_SELDOM, Bytes, Longs, new_bytes, poll, scratch_ints
    from cornered.matching.counted.uses import Uses

    SUMMED = 1 << 20  # So many counters have a sum that fits in 64 bits.


def use_fully(slack: Longs, one: int, other: int, is_wanted: bool) -> int:
    """Take from two places the slack for as many uses of their edge as can be, and return that number."""
    amount = min(slack[one], slack[other]) >> (one == other) & -is_wanted
    slack[one] -= amount
    slack[other] -= amount
    return amount


def peel_leaves(uses: Uses) -> Bytes:
    """Settle the trees that hang from a listed graph with no uses yet. Return flags for the places left.

    A place with one edge loses nothing by using it fully, and an edge to a place with no slack is of no use.
    Either edge is then final, and leaves the graph, which may make more leaves, as in Karp and Sipser's rule.
    """
    times, slack, ends, start = uses.times, uses.slack, uses.links.listed_ends, uses.links.graph.start
    degree = scratch_ints(len(slack))
    left = left_array = new_bytes(len(slack))
    with cython.nogil:
        for place in range(len(slack)):
            degree[place] = start[place + 1] - start[place]
        for edge in range(len(times) - 1, -1, -1):
            one, other = ends[2 * edge], ends[2 * edge + 1]
            is_final = (min(degree[one], degree[other]) == 1) | (min(slack[one], slack[other]) == 0)
            times[edge] = use_fully(slack, one, other, is_final)
            degree[one] -= is_final
            degree[other] -= is_final
            if edge & POLL_SELDOM == POLL_SELDOM:
                poll()
        for place in range(len(slack)):
            left[place] = (degree[place] > 0) & (slack[place] > 0)
    return left_array


def fill_greedily(uses: Uses) -> None:
    """Use each edge as often as its ends allow."""
    times, slack, ends = uses.times, uses.slack, uses.links.listed_ends
    heads, spacing = uses.links.graph.heads, uses.links.spacing
    with cython.nogil:
        for edge in range(len(ends) // 2 - 1, -1, -1):
            times[edge] += use_fully(slack, ends[2 * edge], ends[2 * edge + 1], True)
            if edge & POLL_SELDOM == POLL_SELDOM:
                poll()
        # A grid's first move is its longest backwards, and the places before that are margin.
        for place in range(len(slack) - 1, -heads[0] - 1 if spacing else len(slack), -1):
            for arc in range(spacing - 1, -1, -1):
                times[place * spacing + arc] += use_fully(slack, place, place + heads[arc], True)
            if place & POLL_OFTEN == POLL_OFTEN:
                poll()


def lighter_side(uses: Uses, among: Bytes) -> int:
    """Return the side of a bipartite graph, 0 or 1, whose flagged places have less slack in all.

    An augmenting path has an end on each side, so the roots of either find them all. But this side has fewer
    that fail, and more ends for the others to find.
    """
    assert uses.links.sides is not None
    slack, sides, excess = uses.slack, uses.links.sides, 0.0
    for first in range(0, len(slack), SUMMED):
        part = 0
        for place in range(first, min(first + SUMMED, len(slack))):
            part += slack[place] * (among[place] * (2 * sides[place] - 1))
        excess += part
    return excess < 0
