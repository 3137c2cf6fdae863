"""A maximum b-matching of a reversible board with counters and loops, kept maximum through play."""

from __future__ import annotations

import copy

from cornered.core import arrays, lists
from cornered.core.limits import MAX_EDGES, MAX_PLACES, check_size
from cornered.core.memory import Bytes, Ints, Longs, copied, new_longs
from cornered.core.network import Network, listed_network
from cornered.matching.counted.flow import CoverFlow
from cornered.matching.counted.gadget import AS_EVEN, Gadget, alternating_reach
from cornered.matching.general.route import spare_in_any

ONLY_EVEN = bytes(kind == AS_EVEN for kind in range(256))


class CountedMatcher:
    mate = None  # A place has no one partner.

    def __init__(self, network: Network, counters: Longs) -> None:
        self.network = network
        self.ends = lists.distinct_pairs(
            network.graph, network.present, False, network.loops
        )  # edge e joins ends[2e] and ends[2e + 1]
        self.times = new_longs(len(self.ends) // 2)  # how often it is used; a loop takes two units a use
        self.slack = copied(counters)  # the units of each place that are not used
        self._counters = copied(counters)
        self._arcs = lists.grouped(network.graph.size, self.ends)
        self._spare: Bytes | None = None
        CoverFlow(self._arcs, self.ends, counters).fill(self.times, self.slack)
        self._repair()

    def copy(self) -> CountedMatcher:
        twin = copy.copy(self)
        twin.times, twin.slack, twin._counters = map(copied, (self.times, self.slack, self._counters))
        return twin

    def _repair(self) -> bool:
        """Augment until the b-matching is maximum, and find the spare places. Return whether it grew."""
        grew = False
        while True:
            reached, has_odd_walk = alternating_reach(self._arcs, self.ends, self.times, self.slack)
            if not has_odd_walk:
                self._spare = memoryview(bytes(reached).translate(ONLY_EVEN))
                return grew
            gadget = Gadget(self.ends, self.times, self.slack, self._counters, reached)
            check_size(gadget.size, "nodes in the search with counters", MAX_PLACES)
            check_size(gadget.edge_count, "edges in the search with counters", MAX_EDGES)
            pairs, mate = gadget.build()
            spare_nodes = spare_in_any(listed_network(gadget.size, pairs).graph, mate)
            if not gadget.apply():
                self._spare = gadget.spare_places(spare_nodes)
                return grew
            grew = True

    def spare(self) -> Bytes:
        """Flags for the places that some maximum b-matching leaves short: the winning starts."""
        if self._spare is None:
            self._repair()
        assert self._spare is not None
        return self._spare

    def is_short(self, place: int) -> bool:
        return self.slack[place] > 0

    def first_short(self) -> int:
        """The first place that this b-matching leaves short, or -1."""
        return bytes(arrays.positive(self.slack)).find(1)

    def used_edges(self) -> tuple[Ints, Longs]:
        """The matched edges as flat pairs, and how often each is used."""
        return arrays.used_pairs(self.ends, self.times)

    def _use(self, arc: int, change: int) -> None:
        self.times[arc // 2] += change
        self.slack[self.ends[arc]] -= change
        self.slack[self.ends[arc ^ 1]] -= change

    def take(self, place: int, known_needed: bool) -> bool:
        """Spend a unit of the counter. Return whether the place was spare."""
        was_short = self.is_short(place)
        if not was_short:
            self._use(next(arc for arc in self._arcs.neighbours(place) if self.times[arc // 2]), -1)
        self.slack[place] -= 1
        self._counters[place] -= 1
        self._spare = None
        return was_short or (not known_needed and self._repair())

    def give_back(self, place: int, was_spare: bool) -> None:
        self.slack[place] += 1
        self._counters[place] += 1
        self._spare = None
        if was_spare:
            return
        for arc in self._arcs.neighbours(place):
            other = self.ends[arc ^ 1]
            if self.slack[other] > (other == place):
                self._use(arc, 1)
                return
        self._repair()
