"""Renumber a graph's present places breadth first, and list each of its edges once.

Neighbours then lie close in memory however the caller numbered them, and a tree's leaves come last. The
levels of the search are the two sides in turn, unless a loop or an edge within a level shows an odd cycle.
In a sparse graph only the core is searched, and its hanging trees are numbered afterwards.

A batch of places goes through three flat loops, in none of which a branch or a read waits for another's miss.

order[number]    The place that has this number. It is also the queue, of which order[head:tail] still waits.
numbers[place]   Its number, or UNMET.
listers[number]  The last number to list an edge to it, by which repeats are dropped.
sides[number]    0 or 1, by its level.
seeds            The hubs' lists, one after another. From `seeded` on they are yet to be tried as seeds.
arcs             The batch's arcs, each as the number of its tail and the place of its head.
ends             The first `count` entries are the edges so far, as flat pairs of numbers.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.arrays import count_flags
    from cornered.core.memory import (
        POLL_OFTEN,
        POLL_SELDOM,
        Bytes,
        Ints,
        new_bytes,
        new_ints,
        poll,
        scratch_ints,
        scratch_together,
    )
    from cornered.matching.counted.links import Links, paired_links
    from cornered.matching.levels import BATCH, fetch_lists
    from cornered.matching.trees import hanging_trees

    AHEAD = 128  # seeds that are read ahead together
    UNMET = 0x7FFFFFFF  # above every number
    STRIDE = 4  # Lists are copied so many arcs at a time, so that most take one pass whatever their length.
    SPARSE_DEGREE = 3  # With a higher mean degree, too few places hang in trees to be worth finding.
    WIDE = 1 << 15  # places in a level of the search, past which it outgrows the cache
    FLAT = 16  # A graph is flat, as a map is, if its widest level squared is under this many times its size.
    SORTED = 4  # Few places of a flat graph have more edges onwards than this.
    HUB_DEGREE, HUB_FACTOR = 32, 8  # A hub has more arcs than the first, and than the second times the mean.


class Numbering:
    """The state of one search."""

    def __init__(self, graph: Adjacency, present: Bytes) -> None:
        self.graph, size = graph, graph.size
        most_arcs = graph.start_array[size] if graph.listed else len(graph.heads_array) * size
        batch_arcs = most_arcs if graph.listed else len(graph.heads_array) * BATCH
        self.order, self.ends = self.order_array, _ = scratch_together([size + 2, most_arcs + 2 * size + 2])
        self.numbers, self.listers, self.arcs = scratch_together([size, size, 2 * (batch_arcs + STRIDE)])
        self.head = self.tail = self.count = self.fetched = self.present_count = 0
        self.sides = self.sides_array = new_bytes(size)
        self.root = self.widest = self.seeded = 0
        self.seeds = new_ints(0)
        self.odd = False
        self._mark_unmet(present)

    def _mark_unmet(self, present: Bytes) -> None:
        """Give each absent place a number below all others, so that no arc to it is kept."""
        numbers, listers = self.numbers, self.listers
        for place in range(len(present)):
            numbers[place], listers[place] = UNMET if present[place] else -1, -1

    def put_hubs_last(self, present: Bytes, degree: int) -> None:
        """Give the last numbers to the places with more arcs than that, which are searched from last.

        Their neighbours become the seeds, so that the clusters round one hub are numbered together.
        """
        first = self.present_count = count_flags(present)
        self.odd = True  # The levels no longer give the sides.
        seeds, count = scratch_ints(len(self.graph.heads)), 0
        for place in range(len(present)):
            if present[place] and self.graph.start[place + 1] - self.graph.start[place] > degree:
                first -= 1
                self.numbers[place] = first
                self.order[first + 1] = place  # The slot after the queue's tail is written to freely.
                for arc in range(self.graph.start[place], self.graph.start[place + 1]):
                    seeds[count] = self.graph.heads[arc]
                    count += 1
        self.seeds = seeds[:count]

    def _copy_arcs(self, stop: int, side: int) -> int:
        """Put order[head:stop] on a side. Fill `arcs` from their lists, and return their number."""
        count = 0
        for number in range(self.head, stop):
            place, self.sides[number] = self.order[number], side
            row = place & self.graph.listed
            arc, last, slot = self.graph.start[row], self.graph.start[row + 1], count
            count += last - arc
            while arc < last:
                for step in range(STRIDE):
                    self.arcs[2 * (slot + step)] = number
                    self.arcs[2 * (slot + step) + 1] = (
                        self.graph.heads[min(arc + step, last - 1)] + place - row
                    )
                arc, slot = arc + STRIDE, slot + STRIDE
        return count

    def _keep_onward(self, count: int) -> int:
        """Of so many `arcs`, keep those that lead to a higher number or to none yet. Return how many."""
        kept = 0
        for index in range(count):
            number, other = self.arcs[2 * index], self.arcs[2 * index + 1]
            self.arcs[2 * kept], self.arcs[2 * kept + 1] = number, other
            kept += self.numbers[other] > number
        return kept

    def _list_edges(self, count: int, level_end: int) -> None:
        """Number the heads of so many `arcs`, and add to `ends` those arcs that are no repeats."""
        tail, listed, odd = self.tail, self.count, False
        for index in range(count):
            number, other = self.arcs[2 * index], self.arcs[2 * index + 1]
            known = self.numbers[other]
            is_new = known == UNMET
            known += (tail - UNMET) & -is_new
            self.order[tail] = other
            tail += is_new
            odd |= known < level_end
            self.ends[listed], self.ends[listed + 1] = number, known
            listed += 2 * (self.listers[known] != number)
            self.numbers[other], self.listers[known] = known, number
        self.tail, self.count = tail, listed
        self.odd |= odd

    def _list_loops(self, stop: int, loops: Bytes) -> None:
        """Add to `ends` the loops of order[head:stop]."""
        for number in range(self.head, stop):
            if loops[self.order[number]]:
                self.ends[self.count] = self.ends[self.count + 1] = number
                self.count += 2

    def _read_ahead(self) -> None:
        """Fetch the lists of the next seeds and their neighbours, or each cluster would wait alone."""
        count = 0
        for index in range(self.seeded, min(self.seeded + AHEAD, len(self.seeds))):
            self.arcs[count] = self.seeds[index]
            count += self.numbers[self.seeds[index]] == UNMET
        self.fetched ^= fetch_lists(self.graph, self.arcs, 0, count)
        stop = count
        for index in range(count):
            place = self.arcs[index]
            for arc in range(self.graph.start[place], self.graph.start[place + 1]):
                self.arcs[stop] = self.graph.heads[arc]
                # Repeated seeds could give more neighbours than there are arcs.
                stop = min(stop + (self.numbers[self.graph.heads[arc]] == UNMET), len(self.arcs) - 1)
        self.fetched ^= fetch_lists(self.graph, self.arcs, count, stop)

    def _next_unmet(self) -> int:
        """Return the next seed that is not met, or else the first such place, or else -1."""
        while self.seeded < len(self.seeds):
            if self.seeded % AHEAD == 0:
                self._read_ahead()
            self.seeded += 1
            if self.numbers[self.seeds[self.seeded - 1]] == UNMET:
                return self.seeds[self.seeded - 1]
        while self.root < self.graph.size and self.numbers[self.root] != UNMET:
            self.root += 1
        return self.root if self.root < self.graph.size else -1

    def _seed(self) -> bool:
        """Refill the empty queue with a place not met, or else the hubs. Tell if there was any."""
        place = self._next_unmet()
        if place >= 0:
            self.order[self.tail], self.numbers[place] = place, self.tail
            self.tail += 1
            return True
        while self.tail < self.present_count:
            self.order[self.tail] = self.order[self.tail + 1]
            self.tail += 1
        return self.head < self.tail

    def search(self, loops: Bytes, until_odd: bool) -> None:
        """Number the places and list the edges, to the end or else `until_odd`."""
        level_end = side = 0
        looped = count_flags(loops) > 0
        self.odd |= looped
        with cython.nogil:
            while (self.head < self.tail or self._seed()) and not (until_odd and self.odd):
                if self.head == level_end:
                    level_end, side = self.tail, 1 - side
                    self.widest = max(self.widest, self.tail - self.head)
                stop = min(self.head + BATCH, level_end)
                if looped:
                    self._list_loops(stop, loops)
                if stop - self.head == BATCH:
                    self.fetched ^= fetch_lists(self.graph, self.order, self.head, stop)
                self._list_edges(self._keep_onward(self._copy_arcs(stop, side)), level_end)
                if (self.head ^ stop) > POLL_OFTEN:
                    poll()
                self.head = stop

    def add_trees(self, pairs: Ints) -> None:
        """Give the next numbers to the places of `hanging_trees`, parents first, and list their edges."""
        tail, listed = self.tail, self.count
        with cython.nogil:
            for index in range(len(pairs) // 2 - 1, -1, -1):
                place, parent = pairs[2 * index], self.numbers[pairs[2 * index + 1]]  # or -1 for none
                self.order[tail], self.numbers[place] = place, tail
                self.sides[tail] = 1 - self.sides[max(parent, 0)]
                self.ends[listed], self.ends[listed + 1] = parent, tail
                tail, listed = tail + 1, listed + 2 * (parent >= 0)
                if index & POLL_SELDOM == POLL_SELDOM:
                    poll()
        self.tail, self.count = tail, listed


def sort_neighbours(ends: Ints) -> None:
    """Sort the edges of each first end by their second ends, moving none back by more than SORTED.

    The greedy pass then goes along each level in order, and on a flat graph leaves far less slack behind.
    """
    for edge in range(1, len(ends) // 2):
        one, other, slot = ends[2 * edge], ends[2 * edge + 1], edge
        while slot > max(0, edge - SORTED) and (ends[2 * slot - 2] == one) & (ends[2 * slot - 1] > other):
            ends[2 * slot + 1] = ends[2 * slot - 1]
            slot -= 1
        ends[2 * slot + 1] = other
        if edge & POLL_SELDOM == POLL_SELDOM:
            poll()


def hub_degree(graph: Adjacency) -> int:
    """Return the number of arcs past which a place is a hub, or 0 if there is none."""
    most = 0
    for place in range(graph.size & graph.listed):
        most = max(most, graph.start[place + 1] - graph.start[place])
    if most <= HUB_DEGREE:
        return 0
    usual = max(HUB_DEGREE, HUB_FACTOR * (graph.start[graph.size] // graph.size))
    return usual if most > usual else 0


def core_and_trees(graph: Adjacency, present: Bytes, loops: Bytes) -> tuple[Bytes, Ints]:
    """Return what `hanging_trees` does, but no trees unless the graph is sparse."""
    if graph.listed and graph.start[graph.size] < SPARSE_DEGREE * graph.size:
        return hanging_trees(graph, present, loops)
    return present, new_ints(0)


def numbered_links(graph: Adjacency, core: Bytes, trees: Ints, loops: Bytes) -> tuple[Links, Ints]:
    """Return the links among the new numbers, and each new number's place."""
    numbering, degree = Numbering(graph, core), hub_degree(graph)
    numbering.search(loops, degree > 0)
    # A search through hubs tears apart the clusters between them. It need not, once no sides can be found.
    if degree and numbering.odd:
        numbering = Numbering(graph, core)
        numbering.put_hubs_last(core, degree)
        numbering.search(loops, False)
    if numbering.widest * numbering.widest < FLAT * numbering.tail:
        sort_neighbours(numbering.ends[: numbering.count])
    numbering.add_trees(trees)
    size, ends = numbering.tail, numbering.ends[: numbering.count]
    links = paired_links(size, ends, None if numbering.odd else numbering.sides_array[:size])
    links.scattered = numbering.widest > WIDE
    links.has_hubs = degree > 0 and numbering.odd
    return links, numbering.order_array[:size]
