"""A b-matching: how often each edge is used, and the slack that this leaves at each place."""

from __future__ import annotations

import cython

from cornered.core.memory import Longs, copied

if not cython.compiled:
    from cornered.core.memory import poll
    from cornered.matching.counted.links import Links


class Uses:
    def __init__(self, links: Links, times: Longs, slack: Longs, once: bool = False) -> None:
        self.links = links
        self.times = self.times_array = times  # by edge; a loop takes two units a use
        self.slack = self.slack_array = slack  # by place, and never negative
        self.once = once  # whether no edge may be used twice; only where no cycle is odd

    def copy(self) -> Uses:
        return Uses(self.links, copied(self.times_array), copied(self.slack_array), self.once)

    def fill_greedily(self) -> int:
        """From the last place to the first, use each edge as often as its ends allow."""
        start, heads, edges = self.links.graph.start, self.links.graph.heads, self.links.edges
        times, slack, listed, spacing = self.times, self.slack, self.links.graph.listed, self.links.spacing
        with cython.nogil:
            for place in range(len(slack) - 1, -1, -1):
                if place & 0x3FFFF == 0x3FFFF:
                    poll()
                left = slack[place]
                if not left:
                    continue
                row = place & listed
                for arc in range(start[row + 1] - spacing - 1, start[row] - 1, -1):
                    other = heads[arc] + place - row
                    if other > place:
                        continue
                    edge = edges[arc] + (place - row) * spacing
                    amount = min(left, slack[other])
                    if self.once:
                        amount = min(amount, 1 - times[edge])
                    if other == place:
                        amount = left >> 1
                        left -= amount
                    times[edge] += amount
                    slack[other] -= amount
                    left -= amount
                slack[place] = left
        return 0

    def release(self, place: int) -> int:
        """Undo one use of an edge at a place that has one. Return its other end."""
        graph = self.links.graph
        row = place & graph.listed
        for arc in range(graph.start[row], graph.start[row + 1]):
            edge = self.links.edges[arc] + (place - row) * self.links.spacing
            if self.times[edge]:
                other = graph.heads[arc] + place - row
                self.times[edge] -= 1
                self.slack[place] += 1
                self.slack[other] += 1
                return other
        raise ValueError("no edge of this place is used")
