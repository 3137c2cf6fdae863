"""A b-matching: how often each edge is used, and the *slack*, or unused counter, that this leaves.

A place's counter is always its slack plus the uses of its edges, with those of a loop counted twice.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Longs, copied
    from cornered.matching.counted.links import Links


class Uses:
    """The arrays of a b-matching, which the searches and flows change in place."""

    def __init__(self, links: Links, times: Longs, slack: Longs) -> None:
        self.links = links
        self.times = self.times_array = times  # by edge; a loop takes two units a use
        self.slack = self.slack_array = slack  # by place, and never negative

    def copy(self) -> Uses:
        return Uses(self.links, copied(self.times_array), copied(self.slack_array))

    def used_arc(self, place: int) -> int:
        """Return the first arc of a place whose edge is used. There must be one."""
        graph = self.links.graph
        row = place & graph.listed
        for arc in range(graph.start[row], graph.start[row + 1]):
            if self.times[self.links.edges[arc] + place * self.links.spacing]:
                return arc
        raise ValueError("no edge of this place is used")

    def take_from(self, place: int, arc: int, units: int) -> int:
        """Take units of a place's counter out of the edge of an arc, or put them back. Return its head."""
        other = self.links.graph.heads[arc] + (place & ~self.links.graph.listed)
        self.times[self.links.edges[arc] + place * self.links.spacing] -= units
        self.slack[other] += units
        return other
