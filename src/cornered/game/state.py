"""Which moves are legal, in every form of game."""

from __future__ import annotations

import cython

from cornered.core.memory import Bytes, Ints, Longs, new_bytes, new_ints

if not cython.compiled:
    from cornered.core.adjacency import Adjacency

NO_LOOPS, NO_LEADS = new_bytes(0), new_ints(0)


class State:
    """The moves so far and the counters that they left. `push` is for moves that `is_legal` allows."""

    def __init__(
        self,
        left: Longs,
        offers: Adjacency | None,
        loops: Bytes = NO_LOOPS,
        leads: Ints = NO_LEADS,
        reach: int = 0,
    ) -> None:
        self.left = self.left_array = left
        self.offers = offers  # each junction's places; or None, and it offers itself and `reach` more
        self.reach = reach
        self.loops = loops  # the places that offer themselves as well
        self.leads, self.is_linked = leads, len(leads) > 0  # or else each place is its own junction
        self.line: list[int] = []  # the places entered so far

    def option(self, place: int, index: int) -> int:
        """The index-th place on offer after entering `place`, spent or not; or -1 when there are no more."""
        if self.offers is None:
            return place + index if index <= self.reach and place + index < len(self.left) else -1
        junction = self.leads[place] if self.is_linked else place
        row = junction & self.offers.listed
        offer = self.offers.start[row] + index
        if offer < self.offers.start[row + 1]:
            return self.offers.heads[offer] + junction - row
        if self.is_linked or offer > self.offers.start[row + 1]:
            return -1
        return place if self.loops[place] else -1

    def legal(self) -> list[int]:
        """Each legal move once, in order. The game is over when there is none."""
        if not self.line:
            return [other for other in range(len(self.left)) if self.left[other]]
        moves = []
        place, index, last, ordered = self.line[len(self.line) - 1], 0, -1, True
        while (other := self.option(place, index)) >= 0:
            if self.left[other]:
                moves.append(other)
                ordered &= last < other
                last = other
            index += 1
        return moves if ordered else sorted(set(moves))

    def is_legal(self, target: int) -> bool:
        if not self.line or not self.left[target]:
            return self.left[target] > 0
        place = self.line[len(self.line) - 1]
        index = max(target - place, 0) if self.offers is None else 0
        while (other := self.option(place, index)) >= 0 and other != target:
            index += 1
        return other >= 0

    def push(self, place: int) -> None:
        self.left[place] -= 1
        self.line.append(place)

    def pop(self) -> int:
        place = self.line.pop()
        self.left[place] += 1
        return place
