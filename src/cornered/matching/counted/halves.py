"""A nearly maximum b-matching of any graph, from a flow between two copies of it.

Place p has the copies 2p and 2p + 1, and each edge joins the copies of its ends crosswise. That graph, the
*double cover*, is bipartite, so a flow finds its maximum b-matching. The mean of the uses of an edge's two
copies is then a maximum fractional b-matching, in which an edge may have half a use. Halves are rounded down
and up in turn along trails, which loses half a pair for each closed trail of odd length.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import (
        POLL_OFTEN,
        POLL_SELDOM,
        POLL_USUALLY,
        Bytes,
        new_bytes,
        new_longs,
        poll,
        scratch_ints,
    )
    from cornered.matching.counted.links import paired_links
    from cornered.matching.counted.uses import Uses


class DoubleCover:
    """The double cover of the unsettled places. A flow runs on `doubled`, and `halve` brings it back."""

    def __init__(self, uses: Uses, unsettled: Bytes) -> None:
        self.uses = uses
        self.chosen = scratch_ints(uses.links.edge_count)  # the edge of which 2i and 2i + 1 are copies
        self.halved = new_bytes(uses.links.edge_count)  # whether half a use is yet to be rounded
        self.cursor = scratch_ints(len(unsettled))  # the arcs before it have no half
        self.build(unsettled)

    def build(self, unsettled: Bytes) -> None:
        """Make `doubled`, in which both copies of each edge and place begin with its own uses and slack."""
        links, size = self.uses.links, len(unsettled)
        self.ends = ends = ends_array = scratch_ints(4 * links.edge_count)
        times = times_array = new_longs(2 * links.edge_count)
        slack = slack_array = new_longs(2 * size)
        both = self.unsettled = new_bytes(2 * size)
        count = 0
        with cython.nogil:
            for place in range(size):
                if place & POLL_OFTEN == POLL_OFTEN:
                    poll()
                row = place & links.graph.listed
                self.cursor[place] = links.graph.start[row]
                if not unsettled[place]:
                    continue
                both[2 * place] = both[2 * place + 1] = 1
                slack[2 * place] = slack[2 * place + 1] = self.uses.slack[place]
                for arc in range(links.graph.start[row], links.graph.start[row + 1]):
                    other = links.graph.heads[arc] + place - row
                    edge = links.edges[arc] + (place - row) * links.spacing
                    # A loop's two arcs come together.
                    if other <= place and unsettled[other] and not (count and self.chosen[count - 1] == edge):
                        self.chosen[count] = edge
                        ends[4 * count], ends[4 * count + 1] = 2 * place, 2 * other + 1
                        ends[4 * count + 2], ends[4 * count + 3] = 2 * place + 1, 2 * other
                        times[2 * count] = times[2 * count + 1] = self.uses.times[edge]
                        count += 1
        self.count = count
        copies = paired_links(2 * size, ends_array[: 4 * count], memoryview(b"\0\1" * size))
        copies.scattered = links.scattered
        self.doubled = Uses(copies, times_array, slack_array)

    def _round_trail(self, place: int) -> int:
        """Round halves down and up in turn along a trail, and return the place at which none is left."""
        up = False
        work = 0
        while self.cursor[place] < self.uses.links.graph.start[(place & self.uses.links.graph.listed) + 1]:
            shift = place & ~self.uses.links.graph.listed
            other = self.uses.links.graph.heads[self.cursor[place]] + shift
            edge = self.uses.links.edges[self.cursor[place]] + shift * self.uses.links.spacing
            self.cursor[place] += 1
            if self.halved[edge]:
                self.halved[edge] = 0
                self.uses.times[edge] += up
                self.uses.slack[place] -= up
                self.uses.slack[other] -= up
                up = not up
                place = other
            work += 1
            if work & POLL_SELDOM == 0:
                poll()
        return place

    def halve(self) -> None:
        """Give each edge the mean of its copies' uses, and round the halves that this leaves."""
        unpaired = new_bytes(len(self.cursor))
        with cython.nogil:
            for index in range(self.count):
                one, other = self.ends[4 * index] >> 1, self.ends[4 * index + 1] >> 1
                doubled = self.doubled.times[2 * index] + self.doubled.times[2 * index + 1]
                change = (doubled >> 1) - self.uses.times[self.chosen[index]]
                self.uses.times[self.chosen[index]] += change
                self.uses.slack[one] -= change
                self.uses.slack[other] -= change
                self.halved[self.chosen[index]] = doubled & 1
                unpaired[one] ^= doubled & 1
                unpaired[other] ^= doubled & 1
                if index & POLL_SELDOM == POLL_SELDOM:
                    poll()
            # A place with an odd number of halves has half a unit to spare, so a trail may end there.
            for place in range(len(unpaired)):
                if unpaired[place]:
                    unpaired[self._round_trail(place)] = 0
            for index in range(self.count):
                if self.halved[self.chosen[index]]:
                    self._round_trail(self.ends[4 * index] >> 1)
                if index & POLL_USUALLY == POLL_USUALLY:
                    poll()
