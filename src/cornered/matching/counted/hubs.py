"""Which arcs of a hub a search for walks scans, and when. A *hub* is a place with more than HUB arcs.

Many walks may cross one hub, so each must not pay for all its arcs: it gets *turns*, at a few arcs each, and
so *goes round* its list. In a long search each hub first has *near* turns, at the end of its list. The
clusters that were numbered from it lie there, side by side in memory. States are those of walks.py.

waiting[head:tail]  A queue: for each turn round a list, a state and the number of its arcs scanned so far.
hurried[:top]       A stack of the same, for the near turns.
cursor[state]       Where in the list it goes on. That outlasts a search, or all would begin with spent arcs.
heaviest[hub]       Where in its list the most used edge is, as far as is known.
first, stop         The arcs of the latest turn.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import new_ints, scratch_ints
    from cornered.matching.counted.uses import Uses

    HUB = 32  # the degree past which a place is a hub
    TURN, LONG_TURN = 8, 32  # the arcs of a full turn, and of one in a long search
    NEAR = 64  # Places whose numbers differ by less are close in memory.


class HubTurns:
    """The hubs' part of one search's workspace."""

    def __init__(self, uses: Uses) -> None:
        self.uses = uses
        graph = self.uses.links.graph
        self.start, self.heads = graph.start, graph.heads
        self.times, self.edges = self.uses.times, self.uses.links.edges
        size = graph.size & graph.listed
        self.cursor, self.heaviest = new_ints(2 * size), new_ints(size)
        # A state has at most four turns that are not full, and a hub's list is longer than four full ones.
        self.waiting = scratch_ints(8 * len(self.edges) // TURN)
        self.hurried = scratch_ints(4 * len(self.edges) // HUB)
        self.head = self.tail = self.top = self.first = self.stop = 0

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

    def wait(self, state: int, scanned: int) -> None:
        """Give a state a turn round its list, after all those that wait."""
        self.waiting[self.tail], self.waiting[self.tail + 1] = state, scanned
        self.tail += 2

    def hurry(self, state: int, scanned: int) -> None:
        """Give a state a near turn, before all others."""
        self.hurried[self.top], self.hurried[self.top + 1] = state, scanned
        self.top += 2

    def go_round(self, state: int, scanned: int, share: int) -> None:
        """Choose up to `share` more arcs of a state, which waits again if any are left."""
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
            self.wait(state, scanned + count)

    def _go_back(self, state: int, scanned: int) -> None:
        """Choose arcs from the end of a list while their heads are close. After that it goes round anew."""
        self.stop = self.start[(state >> 1) + 1] - scanned
        first, least = self.stop - 1, max(self.stop - LONG_TURN, self.start[state >> 1])
        while first > least and abs(self.heads[first] - self.heads[first - 1]) < NEAR:
            first -= 1
        self.first = first
        if first == least and first > self.start[state >> 1]:
            self.hurry(state, scanned + LONG_TURN)
        else:
            self.wait(state, 0)

    def take_turn(self, is_long: bool) -> int:
        """Choose the arcs of the next turn, and return its state."""
        if not self.top:
            state, scanned = self.waiting[self.head], self.waiting[self.head + 1]
            self.head += 2
            self.go_round(state, scanned, LONG_TURN if is_long else TURN)
            return state
        self.top -= 2
        state, scanned = self.hurried[self.top], self.hurried[self.top + 1]
        if state & 1:
            self.go_round(state, 0, 1)  # Its heaviest edge may make it even.
        else:
            self._go_back(state, scanned)
        return state
