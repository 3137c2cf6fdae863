"""A maximum b-matching of a reversible board with counters and loops, kept maximum through play."""

from __future__ import annotations

import copy
from functools import cached_property

import numpy as np

from cornered.core import arrays
from cornered.core.adjacency import Adjacency
from cornered.core.edges import edge_keys
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.memory import Bytes, Ints, Longs, copied, new_bytes, new_ints, new_longs
from cornered.core.network import Network, all_present
from cornered.matching.counted.links import Links, grid_links
from cornered.matching.counted.numbering import core_and_trees, numbered_links
from cornered.matching.counted.route import find_spare, maximise
from cornered.matching.counted.uses import Uses
from cornered.matching.counted.walks import WalkSearch
from cornered.matching.greedy import is_scattered
from cornered.matching.patches import Patches

WORTH_PATCHES = 1 << 17  # places, past which a search may outgrow the cache
WHOLE_BOARD_WORK = 2  # arcs scanned for each place, past which one search of the whole board is cheaper


def local_links(graph: Adjacency, present: Bytes, loops: Bytes) -> tuple[Links, Ints]:
    """Return what `numbered_links` does. A large core that is numbered without locality is given some first.

    Trees need none: taking off a leaf costs one read, which is less than a patch does.
    """
    core, trees = core_and_trees(graph, present, loops)
    if arrays.count_flags(core) > WORTH_PATCHES and is_scattered(graph, graph.size):
        patches = Patches(graph)
        if local := patches.renumbered():
            places = patches.places
            present, loops = (
                flags if arrays.count_flags(flags) in (0, len(flags)) else arrays.gathered(flags, places)
                for flags in (present, loops)
            )
            core, trees = core_and_trees(local, present, loops) if trees else (present, trees)
            links, order = numbered_links(local, core, trees, loops)
            return links, arrays.gathered(places, order)
    return numbered_links(graph, core, trees, loops)


class CountedMatcher:
    """A maximum b-matching, with the methods of `UnitMatcher`. They take and give the network's places."""

    mate = None  # A place has no one partner.

    def __init__(self, network: Network, counters: Longs) -> None:
        self.network = network
        graph = network.graph
        # Unless it is a plain grid, the kernels have their own numbers for the places.
        self._places: Ints | None = None
        if not graph.listed:
            check_size(graph.size * len(graph.heads_array) // 2, "moves with counters", MAX_EDGES)
        if graph.listed or arrays.count_flags(network.loops):
            links, self._places = local_links(graph, network.present, network.loops)
            self._present, slack = all_present(len(self._places)), arrays.gathered(counters, self._places)
        else:
            links = grid_links(graph, network.chequered)
            self._present, slack = network.present, copied(counters)
        self._uses = Uses(links, new_longs(links.edge_count), slack)
        spare = maximise(self._uses, self._present)
        self._spare = None if spare is None else self._by_place(spare)
        self._search: WalkSearch | None = None

    def copy(self) -> CountedMatcher:
        """Return a matcher that can be played on without changing this one."""
        twin = copy.copy(self)
        twin._uses, twin._search = self._uses.copy(), None
        return twin

    def _by_place(self, values: memoryview) -> memoryview:
        """Return values that go by the kernels' numbers in the places' order, with 0 for absent ones."""
        if self._places is None:
            return values
        spread = (new_bytes if values.itemsize == 1 else new_longs)(self.network.graph.size)
        np.asarray(spread)[np.asarray(self._places)] = values
        return spread

    @cached_property
    def _numbers(self) -> Ints | range:
        """The kernels' number for each place, or -1."""
        if self._places is None:
            return range(self.network.graph.size)
        numbers = new_ints(self.network.graph.size, -1)
        np.asarray(numbers)[np.asarray(self._places)] = np.arange(len(self._places))
        return numbers

    @cached_property
    def ends(self) -> Ints:
        """Edge e joins ends[2e] and ends[2e + 1]. Those of a grid include some that cannot be used."""
        ends = self._uses.links.ends()
        return ends if self._places is None else np.asarray(self._places)[np.asarray(ends)].data

    @property
    def times(self) -> Longs:
        """How often each edge is used. A loop takes two units a use."""
        return self._uses.times_array

    @property
    def slack(self) -> Longs:
        """The units of each place that are not used."""
        return self._by_place(self._uses.slack_array)

    def spare(self) -> Bytes:
        """Return flags for the places that some maximum b-matching leaves short: the winning starts."""
        if self._spare is None:
            self._spare = self._by_place(find_spare(self._uses, self._present))
        return self._spare

    def spare_among(self, places: list[int]) -> list[bool]:
        """Return whether each of these places, whose counters are positive, is spare.

        Each is searched from, until settling the whole board would be cheaper.
        """
        found: list[bool] = []
        if self._spare is None:
            search = self._walks()
            allowed = search.work + WHOLE_BOARD_WORK * len(self._present)
            while len(found) < len(places) and search.work <= allowed:
                found.append(search.can_spare(self._numbers[places[len(found)]]))
        return found + [self.spare()[place] > 0 for place in places[len(found) :]]

    def pair_count(self) -> int:
        """Return the sum of `times`, which may pass 64 bits."""
        return arrays.total(self.times)

    def is_short(self, place: int) -> bool:
        """Return whether this very b-matching leaves a place with slack."""
        return self._numbers[place] >= 0 and self._uses.slack_array[self._numbers[place]] > 0

    def first_short(self) -> int:
        """Return the first place that this b-matching leaves short, or -1 if there is none."""
        return bytes(arrays.positive(self.slack)).find(1)

    def used_edges(self) -> tuple[Ints, Longs]:
        """Return the used edges as flat pairs, lower end first and in order, and how often each is used."""
        used = np.flatnonzero(arrays.positive(self.times))
        ends = np.reshape(self.ends, (-1, 2)).take(used, axis=0).T
        low, high = np.minimum(*ends), np.maximum(*ends)
        order = np.argsort(edge_keys(low, high), kind="stable")
        return np.column_stack([low[order], high[order]]).ravel().data, np.take(self.times, used[order]).data

    def take(self, place: int, known_needed: bool) -> bool:
        """Spend a unit of a counter, keep the b-matching maximum, and return whether the place was spare.

        `known_needed` says that it was not, which saves a search that would fail.
        """
        number, self._spare = self._numbers[place], None
        if self.is_short(place):
            self._uses.slack_array[number] -= 1
            return True
        partner = self._uses.take_from(number, self._uses.used_arc(number), 1)
        return not known_needed and self._walks().augment_from(partner)

    def give_back(self, place: int, was_spare: bool) -> None:
        """Undo the latest `take`, given what that returned, and keep the b-matching maximum."""
        self._uses.slack_array[self._numbers[place]] += 1
        self._spare = None
        if not was_spare:
            self._walks().augment_from(self._numbers[place])

    def _walks(self) -> WalkSearch:
        """Return this matcher's own workspace for searches, which is made on first use."""
        if self._search is None:
            self._search = WalkSearch(self._uses, self._present)
        return self._search
