"""Renumber a graph's present places breadth first, and list each of its edges once.

Neighbours then lie close in memory however the caller numbered them, and a tree's leaves come last. The
levels of the search are the two sides in turn, unless a loop or an edge within a level shows an odd cycle.

A batch of places goes through three flat loops, in none of which a branch or a read waits for another's miss.

order[number]  The place that has this number. It is also the queue, of which order[head:tail] still waits.
marks          For each place: its NUMBER, or UNMET; and its last LISTER, by which repeats are dropped.
arcs           The batch's arcs, each as the number of its tail and the place of its head.
ends           The first `count` entries are the edges so far, as flat pairs of numbers.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.arrays import count_flags
    from cornered.core.memory import POLL_OFTEN, Bytes, Ints, new_bytes, poll, scratch_together
    from cornered.matching.counted.links import Links, paired_links
    from cornered.matching.levels import BATCH, fetch_lists

    NUMBER, LISTER = range(2)
    UNMET = 0x7FFFFFFF  # above every number
    STRIDE = 4  # Lists are copied so many arcs at a time, so that most take one pass whatever their length.
    WIDE = 1 << 15  # places in a level of the search, past which it outgrows the cache


class Numbering:
    """One search of a graph, which `links` carries out."""

    def __init__(self, graph: Adjacency, present: Bytes) -> None:
        self.graph, size = graph, graph.size
        most_arcs = graph.start_array[size] if graph.listed else len(graph.heads_array) * size
        batch_arcs = most_arcs if graph.listed else len(graph.heads_array) * BATCH
        self.order, self.ends = self.order_array, _ = scratch_together([size + 1, most_arcs + 2 * size + 2])
        self.marks, self.arcs = scratch_together([2 * size, 2 * (batch_arcs + STRIDE)])
        self.head = self.tail = self.count = self.fetched = 0
        self.odd = False
        self._mark_unmet(present)

    def _mark_unmet(self, present: Bytes) -> None:
        """Queue the isolated places as one level, since a search from each is dear. Mark the others.

        An absent place gets a number below all others, so that no arc to it is kept.
        """
        marks, order, start, listed, tail = self.marks, self.order, self.graph.start, self.graph.listed, 0
        for place in range(len(present)):
            is_isolated = start[place & listed] == start[(place & listed) + 1]
            marks[2 * place + NUMBER] = UNMET if present[place] > is_isolated else -1
            marks[2 * place + LISTER] = -1
            order[tail] = place
            tail += present[place] & is_isolated
        self.tail = tail

    def _copy_arcs(self, stop: int) -> int:
        """Fill `arcs` from the lists of order[head:stop], and return their number."""
        count = 0
        for number in range(self.head, stop):
            place = self.order[number]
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
            kept += self.marks[2 * other + NUMBER] > number
        return kept

    def _list_edges(self, count: int, level_end: int) -> None:
        """Number the heads of so many `arcs`, and add to `ends` those arcs that are no repeats."""
        tail, listed, odd = self.tail, self.count, False
        for index in range(count):
            number, other = self.arcs[2 * index], self.arcs[2 * index + 1]
            known = min(self.marks[2 * other + NUMBER], tail)  # A place that is new takes the next number.
            self.order[tail] = other
            tail += known == tail
            odd |= known < level_end
            self.ends[listed], self.ends[listed + 1] = number, known
            listed += 2 * (self.marks[2 * other + LISTER] != number)
            self.marks[2 * other + NUMBER], self.marks[2 * other + LISTER] = known, number
        self.tail, self.count = tail, listed
        self.odd |= odd

    def _list_loops(self, stop: int, loops: Bytes) -> None:
        """Add to `ends` the loops of order[head:stop]."""
        for number in range(self.head, stop):
            if loops[self.order[number]]:
                self.ends[self.count] = self.ends[self.count + 1] = number
                self.count += 2

    def links(self, loops: Bytes) -> tuple[Links, Ints]:
        """Return the links among the new numbers, and each new number's place."""
        sides = sides_array = new_bytes(self.graph.size)
        level_end = root = side = widest = 0
        self.odd = looped = count_flags(loops) > 0
        with cython.nogil:
            while True:
                if self.head == self.tail:
                    while root < self.graph.size and self.marks[2 * root + NUMBER] != UNMET:
                        root += 1
                    if root == self.graph.size:
                        break
                    self.order[self.tail], self.marks[2 * root + NUMBER] = root, self.tail
                    self.tail += 1
                if self.head == level_end:
                    level_end, side, widest = self.tail, 1 - side, max(widest, self.tail - self.head)
                stop = min(self.head + BATCH, level_end)
                for number in range(self.head, stop):
                    sides[number] = side
                if looped:
                    self._list_loops(stop, loops)
                if stop - self.head == BATCH:
                    self.fetched ^= fetch_lists(self.graph, self.order, self.head, stop)
                self._list_edges(self._keep_onward(self._copy_arcs(stop)), level_end)
                if (self.head ^ stop) > POLL_OFTEN:
                    poll()
                self.head = stop
        links = paired_links(
            self.tail, self.ends[: self.count], None if self.odd else sides_array[: self.tail]
        )
        links.scattered = widest > WIDE
        return links, self.order_array[: self.tail]
