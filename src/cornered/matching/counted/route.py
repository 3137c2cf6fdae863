"""Make a b-matching maximum by the cheapest route: greedy, then short walks, then a flow for the long."""

from __future__ import annotations

from cornered.core.arrays import total
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.memory import Bytes
from cornered.matching.counted.flow import Flow
from cornered.matching.counted.halves import Cover
from cornered.matching.counted.uses import Uses
from cornered.matching.counted.walks import WalkSearch

PATIENCE = 40  # arcs scanned for each place, before a flow is the cheaper way


def flow(uses: Uses, unsettled: Bytes) -> None:
    """Edges with few uses scatter slack that has gathered. So try first those that could carry it all."""
    slack = total(uses.slack_array)
    if slack * len(uses.times_array) < total(uses.times_array):
        Flow(uses, unsettled, slack).maximise()
    Flow(uses, unsettled, 0).maximise()


def maximise(uses: Uses, present: Bytes) -> Bytes:
    """Return flags for the places that some maximum b-matching leaves short."""
    uses.fill_greedily()
    search = WalkSearch(uses, present)
    # Where every read misses the cache, walks are dearer and seldom stay short.
    if not search.settle(PATIENCE // 8 if uses.links.scattered else PATIENCE):
        if uses.links.sides is not None:
            flow(uses, search.unsettled())
        else:
            check_size(2 * uses.links.edge_count, "edges in the search with counters", MAX_EDGES)
            cover = Cover(uses, search.unsettled())
            flow(cover.doubled, cover.unsettled)
            cover.halve()
        search.settle(0)
    return search.spare()
