"""Make a b-matching maximum by the cheapest route: greedy, then short walks, then a flow for the long.

A place is *settled* once no augmenting walk can ever pass it. Each step works among the others alone.
"""

from __future__ import annotations

from cornered.core.arrays import total
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.memory import Bytes
from cornered.matching.counted.bands import match_in_bands
from cornered.matching.counted.flow import Flow
from cornered.matching.counted.halves import DoubleCover
from cornered.matching.counted.opening import fill_greedily, lean
from cornered.matching.counted.paths import PathSearch
from cornered.matching.counted.reduction import Reduction
from cornered.matching.counted.spread import spare_by_levels
from cornered.matching.counted.uses import Uses
from cornered.matching.counted.walks import WalkSearch

# The arcs that walks may scan for each place, before a flow is the cheaper way.
PATIENCE = 3
GRID_PATIENCE = 50  # On a grid a walk stays in the cache, and a flow takes more rounds.
PATIENCE_BEFORE_BANDS = 8  # With less work than this, bands would not repay a second pass over the grid.
ODD_PATIENCE = 40  # With odd cycles the flow runs on two copies, and walks must follow it.
SCATTERED_ODD_PATIENCE = 5  # Where every read misses the cache, blossoms are dear and seldom stay small.
SPARSE = 2  # With more edges than this for each place, too few are settled to be worth a reduction.
LOPSIDED = 0.075  # Where one side has this share of the slack in excess, paths are cheaper than a reduction.
SUMMABLE = 1 << 61  # Counters with a larger sum could overflow in a reduction.
WORTH_BANDS = 1 << 16  # places, in fewer of which starting a thread would take much of the time
FEW_SENDERS = 0.003  # of the live places. A search from each of so few is cheaper than one more measure.


def lighter_side(uses: Uses, among: Bytes) -> int:
    """Return the side of a bipartite graph, 0 or 1, whose flagged places have less slack in all.

    An augmenting path has an end on each side, so the roots of either find them all. But this side has fewer
    that fail, and more ends for the others to find.
    """
    return int(lean(uses, among) < 0)


def reduce(uses: Uses, present: Bytes) -> Bytes:
    """Make the sure uses of a sparse graph that has none yet. Return flags for the places left unsettled."""
    links = uses.links
    if not links.graph.listed or links.edge_count >= SPARSE * len(present):
        return present
    reduction = Reduction(uses)
    reduction.peel_leaves()
    left = reduction.unsettled()
    if (links.sides is not None and abs(lean(uses, left)) > LOPSIDED) or total(uses.slack_array) >= SUMMABLE:
        return left
    reduction.give_excesses()
    return reduction.unsettled()


def flow(uses: Uses, unsettled: Bytes) -> None:
    """Make a bipartite b-matching maximum among the unsettled places.

    An edge with few uses passes on little at a time, and so scatters slack that has gathered. So if the mean
    edge could carry all the slack, a first flow keeps to the edges that can.
    """
    slack, sending = total(uses.slack_array), lighter_side(uses, unsettled)
    if slack * len(uses.times_array) < total(uses.times_array):
        Flow(uses, unsettled, sending, slack).maximise(0)
    pusher = Flow(uses, unsettled, sending, 0)
    if not pusher.maximise(FEW_SENDERS) and (left := take_paths(uses, pusher.unsettled(), PATIENCE)):
        Flow(uses, left, sending, 0).maximise(0)


def take_paths(uses: Uses, unsettled: Bytes, patience: int) -> Bytes | None:
    """Take short augmenting paths where no cycle is odd. Return the places still unsettled, if it gave up."""
    search = PathSearch(uses, unsettled)
    return None if search.settle(lighter_side(uses, unsettled), patience) else search.unsettled()


def maximise_two_sided(uses: Uses, unsettled: Bytes) -> None:
    """Make a bipartite b-matching maximum among the unsettled places."""
    if left := take_paths(uses, unsettled, PATIENCE if uses.links.graph.listed else GRID_PATIENCE):
        flow(uses, left)


def maximise_large_grid(uses: Uses, present: Bytes) -> None:
    """Do the same on a grid, which goes by bands first unless nearly all its paths are short."""
    if left := take_paths(uses, present, PATIENCE_BEFORE_BANDS):
        match_in_bands(uses, left, maximise_two_sided)
        maximise_two_sided(uses, left)


def maximise_any(uses: Uses, present: Bytes) -> WalkSearch:
    """Make any b-matching maximum. Return the search, whose failed trees hold the spare places."""
    search = WalkSearch(uses, present)
    patience = SCATTERED_ODD_PATIENCE if uses.links.scattered else ODD_PATIENCE
    is_hopeful = not uses.links.has_hubs or search.settle(patience, to_hubs=True)
    if not (is_hopeful and search.settle(patience)):
        check_size(2 * uses.links.edge_count, "edges in the search with counters", MAX_EDGES)
        cover = DoubleCover(uses, search.unsettled())
        flow(cover.doubled, cover.unsettled)
        cover.halve()
        search.settle(0, to_earlier=True)
    return search


def maximise(uses: Uses, present: Bytes) -> Bytes | None:
    """Make an empty b-matching maximum. Return flags for the spare places, if they were found on the way."""
    unsettled = reduce(uses, present)
    fill_greedily(uses)
    if uses.links.sides is None:
        return maximise_any(uses, present).spare()
    if len(present) > WORTH_BANDS and not uses.links.graph.listed:
        maximise_large_grid(uses, present)
    else:
        maximise_two_sided(uses, unsettled)
    return None


def find_spare(uses: Uses, present: Bytes) -> Bytes:
    """Given a maximum b-matching, return flags for the places that some maximum one leaves short."""
    if uses.links.sides is not None:
        return spare_by_levels(uses, present)
    search = WalkSearch(uses, present)
    search.settle(0)
    return search.spare()
