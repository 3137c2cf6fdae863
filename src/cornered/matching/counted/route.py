"""Make a b-matching maximum by the cheapest route: greedy, then short walks, then a flow for the long."""

from __future__ import annotations

from cornered.core.arrays import total
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.memory import Bytes
from cornered.matching.counted.flow import Flow
from cornered.matching.counted.halves import DoubleCover
from cornered.matching.counted.opening import fill_greedily, lighter_side, peel_leaves
from cornered.matching.counted.paths import PathSearch
from cornered.matching.counted.spread import spare_by_levels
from cornered.matching.counted.uses import Uses
from cornered.matching.counted.walks import WalkSearch

# The arcs that walks may scan for each place, before a flow is the cheaper way.
PATIENCE = 6
GRID_PATIENCE = 80  # On a grid a walk stays in the cache, and a flow takes more rounds.
ODD_PATIENCE = 40  # With odd cycles the flow runs on two copies, and walks must follow it.
SCATTERED_ODD_PATIENCE = 5  # Where every read misses the cache, blossoms are dear and seldom stay small.
SPARSE = 2  # With more edges than this for each place, too few are leaves to be worth a pass.


def flow(uses: Uses, unsettled: Bytes, sending: int) -> None:
    """Make a bipartite b-matching maximum among the unsettled places.

    An edge with few uses passes on little at a time, and so scatters slack that has gathered. So if the mean
    edge could carry all the slack, a first flow keeps to the edges that can.
    """
    slack = total(uses.slack_array)
    if slack * len(uses.times_array) < total(uses.times_array):
        Flow(uses, unsettled, sending, slack).maximise()
    Flow(uses, unsettled, sending, 0).maximise()


def maximise_two_sided(uses: Uses, sides: Bytes, unsettled: Bytes) -> None:
    """Make a bipartite b-matching maximum among the unsettled places."""
    # An augmenting path has an end on each side, so the roots of one side find them all. The side with less
    # slack has fewer trees that fail, and more ends for the others to find.
    search, side = PathSearch(uses, unsettled), lighter_side(uses.slack_array, sides, unsettled)
    if not search.settle(side, PATIENCE if uses.links.graph.listed else GRID_PATIENCE):
        flow(uses, search.unsettled(), side)


def maximise_any(uses: Uses, present: Bytes) -> WalkSearch:
    """Make any b-matching maximum. Return the search, whose failed trees hold the spare places."""
    search = WalkSearch(uses, present)
    if not search.settle(SCATTERED_ODD_PATIENCE if uses.links.scattered else ODD_PATIENCE):
        check_size(2 * uses.links.edge_count, "edges in the search with counters", MAX_EDGES)
        cover = DoubleCover(uses, search.unsettled())
        flow(cover.doubled, cover.unsettled, 0)  # Its two sides have the same slack.
        cover.halve()
        search.settle(0, gathering=True)
    return search


def maximise(uses: Uses, present: Bytes) -> Bytes | None:
    """Make an empty b-matching maximum. Return flags for the spare places, if they were found on the way."""
    is_sparse = uses.links.graph.listed and uses.links.edge_count < SPARSE * len(present)
    unsettled = peel_leaves(uses) if is_sparse else present
    fill_greedily(uses)
    if uses.links.sides is None:
        return maximise_any(uses, present).spare()
    maximise_two_sided(uses, uses.links.sides, unsettled)
    return None


def find_spare(uses: Uses, present: Bytes) -> Bytes:
    """Given a maximum b-matching, return flags for the places that some maximum one leaves short."""
    if uses.links.sides is not None:
        return spare_by_levels(uses, present)
    search = WalkSearch(uses, present)
    search.settle(0)
    return search.spare()
