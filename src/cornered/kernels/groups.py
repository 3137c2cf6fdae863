"""Settle the components that a sweep finds, where that needs no search and no board of their own."""

from __future__ import annotations

import cython

from cornered.kernels.memory import Bytes, Longs, new_bytes, new_ints, new_words

if not cython.compiled:
    from cornered.kernels.adjacency import ABSENT, FREE, Adjacency
    from cornered.kernels.blossom import Forest
    from cornered.kernels.codes import FRESH, LOSING, WINNING
    from cornered.kernels.memory import poll
    from cornered.kernels.sweep import Sweep

    SMALL = 64  # places, whose moves then fit in a word each


class GroupMatcher:
    """Works on the sweep's current component."""

    def __init__(self, sweep: Sweep) -> None:
        self.sweep = sweep
        self.mate = mate = new_ints(self.sweep.graph.size, ABSENT)
        self.forest = Forest(self.sweep.graph, mate)
        self.ways_out, self.ways_in = new_words(SMALL), new_words(SMALL)

    def match(self) -> int:
        """Give verdicts to a reversible component whose counters are all 1."""
        for index in range(self.sweep.first, self.sweep.stop):
            self.mate[self.sweep.members[index]] = FREE
        self.forest.grow_all(self.sweep.members, self.sweep.first, self.sweep.stop)
        for index in range(self.sweep.first, self.sweep.stop):
            place = self.sweep.members[index]
            self.sweep.verdict[place] = WINNING if self.forest.is_spare(place) else LOSING
            self.forest.forget(place)
        return 0

    def _is_small_and_reversible(self, plain: Bytes) -> bool:
        first, count = self.sweep.first, self.sweep.stop - self.sweep.first
        if count > SMALL:
            return False
        for index in range(count):
            if not plain[self.sweep.members[first + index]]:
                return False
            self.sweep.order[self.sweep.members[first + index]] = index
            self.ways_out[index] = self.ways_in[index] = 0
        self.sweep.mark(FRESH)
        one = 1
        for index in range(count):
            place = self.sweep.members[first + index]
            row = place & self.sweep.graph.listed
            for arc in range(self.sweep.graph.start[row], self.sweep.graph.start[row + 1]):
                other = self.sweep.graph.heads[arc] + place - row
                if self.sweep.verdict[other] == FRESH:
                    self.ways_out[index] |= one << self.sweep.order[other]
                    self.ways_in[self.sweep.order[other]] |= one << index
        differ = 0
        for index in range(count):
            differ |= self.ways_out[index] ^ self.ways_in[index]
        return differ == 0

    def match_small(self, plain: Bytes, methods: Bytes, method: int) -> int:
        """Match components for as long as they are small, reversible, and `plain`: with counters of 1."""
        with cython.nogil:
            while self.sweep.first < self.sweep.stop and self._is_small_and_reversible(plain):
                self.match()
                if self.sweep.seal(methods, method) & 0x3FFF == 0:
                    poll()
                self.sweep.advance()
        return 0


def ring_verdicts(ring: Adjacency, counters: Longs) -> Bytes:
    """A single cycle leaves no choice: the token goes round until it meets a least counter, spent."""
    verdicts = verdict_array = new_bytes(ring.size)
    round_trip = new_ints(ring.size)  # it ends on a least counter
    place = 0
    for each in range(ring.size):
        place = each if counters[each] < counters[place] else place
    least = counters[place]
    for index in range(ring.size):
        round_trip[index] = place = ring.heads[place]
    distance = 0
    for index in range(ring.size - 1, -1, -1):
        distance = 0 if counters[round_trip[index]] == least else distance + 1
        verdicts[round_trip[index]] = WINNING if ((least & ring.size) + distance) & 1 else LOSING
    return verdict_array
