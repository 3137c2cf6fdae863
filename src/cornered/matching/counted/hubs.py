"""Which arcs of a hub a search for walks scans, and when. A *hub* is a place with more than HUB arcs.

Many walks may cross one hub, so each must not pay for all its arcs: it gets *turns*, at a few arcs each.
States and nodes are those of walks.py.

waiting[head:tail]  For each turn to come, a hub's node and the number of its arcs scanned so far.
cursor[state]       Where in the hub's list its next turn begins. It outlasts a search, or all would begin
                    with the same spent arcs.
heaviest[hub]       Where in its list the most used edge is, as far as is known.
first, stop         The arcs of the latest turn.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import new_ints, scratch_ints
    from cornered.matching.counted.uses import Uses

    HUB = 32  # the degree past which a place is a hub
    TURN = 8  # the fewest arcs of a full turn


class HubTurns:
    """The hubs' part of one search's workspace."""

    def __init__(self, uses: Uses) -> None:
        self.uses = uses
        graph = self.uses.links.graph
        self.times, self.start, self.edges = self.uses.times, graph.start, self.uses.links.edges
        size = graph.size & graph.listed
        self.cursor, self.heaviest = new_ints(2 * size), new_ints(size)
        # Each of a hub's two nodes has at most four turns that are not full, and so under twice its share.
        self.waiting = scratch_ints(8 * len(self.edges) // TURN)
        self.head = self.tail = self.first = self.stop = 0

    def _heaviest_uses(self, hub: int) -> int:
        """Return how often the edge that a hub remembers as its heaviest is used now."""
        return self.times[self.edges[self.start[hub] + self.heaviest[hub]]]

    def weigh(self) -> None:
        """Find every hub's heaviest edge."""
        for hub in range(len(self.heaviest)):
            first, stop, most = self.start[hub], self.start[hub + 1], 0
            if stop - first > HUB:
                for arc in range(first, stop):
                    if self.times[self.edges[arc]] > most:
                        most, self.heaviest[hub] = self.times[self.edges[arc]], arc - first

    def remember(self, state: int, arc: int) -> None:
        """Note that a walk has left a hub by this arc, which the next search then tries first."""
        hub = state >> 1
        self.cursor[state] = arc - self.start[hub]
        if self.times[self.edges[arc]] > self._heaviest_uses(hub):
            self.heaviest[hub] = self.cursor[state]

    def wait(self, node: int, scanned: int) -> None:
        """Give a node a later turn."""
        self.waiting[self.tail], self.waiting[self.tail + 1] = node, scanned
        self.tail += 2

    def take_turn(self, node: int, state: int, scanned: int, share: int) -> None:
        """Set `first` and `stop` to up to `share` more arcs of a node, which waits if any are left."""
        hub = state >> 1
        degree = self.start[hub + 1] - self.start[hub]
        # Few of a hub's edges are used, and one that can be dropped twice opens all its others.
        if state & 1 and not scanned and self._heaviest_uses(hub) > 1:
            self.cursor[state], share = self.heaviest[hub], 1
        offset = self.cursor[state] % degree
        count = min(share, degree - scanned, degree - offset)
        self.cursor[state] = offset + count
        self.first = self.start[hub] + offset
        self.stop = self.first + count
        if scanned + count < degree:
            self.wait(node, scanned + count)
