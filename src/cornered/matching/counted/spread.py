"""Breadth-first search along the alternating walks of a bipartite b-matching, a level at a time.

A walk adds and drops a use of an edge in turn. So one level is left by any edge, and the next by a used one.

found    The places reached, nearest first. The current level is found[head:tail].
origins  If the search is `traced`: for each of those, the index of its parent, and the edge from there.
unseen   Flags for the places that the search may still enter.
used     Flags for the edges that can give up a use. They are small enough to stay in the cache.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import POLL_USUALLY, Bytes, Longs, new_bytes, poll, scratch_together
    from cornered.matching.counted.uses import Uses
    from cornered.matching.levels import BATCH, fetch_lists

    FOUR_WAYS = 4  # The moves of the usual maze. With their number known, its search is twice as fast.


class Spread:
    """The levels of a search. The caller puts the first in found[head:tail], and calls `advance`."""

    def __init__(self, uses: Uses, within: Bytes, narrow: int, traced: bool) -> None:
        """Prepare a search of the places flagged `within`, which drops no edge with at most `narrow` uses."""
        self.uses, size = uses, len(within)
        self.links = self.uses.links
        self.traced = traced
        self.found, self.origins = scratch_together([size + 1, 2 * size + 2 if traced else 1])
        self.unseen, self.used = new_bytes(size), new_bytes(len(uses.times_array) + 1)
        self.head = self.tail = self.work = self.polled = self.fetched = 0
        self._flag(within, self.uses.times, narrow)

    def _flag(self, within: Bytes, times: Longs, narrow: int) -> None:
        """Fill `unseen` and `used`."""
        unseen, used = self.unseen, self.used
        for place in range(len(within)):
            unseen[place] = within[place]
        for edge in range(len(times)):
            used[edge] = times[edge] > narrow

    def _expand(self, stop: int, by_use: bool, traced: bool, ways: int) -> None:
        """Add the unseen neighbours of found[head:stop]. `ways` is each place's degree, or 0 if unknown."""
        # After a store to `unseen`, the compiler would read each field again.
        start, heads = cython.address(self.links.graph.start[0]), cython.address(self.links.graph.heads[0])
        edges, used = cython.address(self.links.edges[0]), cython.address(self.used[0])
        found, origins = cython.address(self.found[0]), cython.address(self.origins[0])
        unseen, tail, work = cython.address(self.unseen[0]), self.tail, 0
        listed, spacing = 0 if ways else self.links.graph.listed, ways // 2 if ways else self.links.spacing
        for index in range(self.head, stop):
            place = found[index]
            row = place & listed
            first, last = 0 if ways else start[row], ways if ways else start[row + 1]
            work += last - first + 1
            for arc in range(first, last):
                other, edge = heads[arc] + place - row, edges[arc] + place * spacing
                fresh = unseen[other] & used[edge] if by_use else unseen[other]
                unseen[other] -= fresh
                found[tail] = other
                if traced:
                    origins[2 * tail], origins[2 * tail + 1] = index, edge
                tail += fresh
        self.head, self.tail = stop, tail
        self.work += work

    def _expand_as(self, stop: int, by_use: bool, ways: int) -> None:
        """Call `_expand` with constant arguments, which let the compiler specialise its loops."""
        if self.traced and by_use:
            self._expand(stop, True, True, ways)
        elif self.traced:
            self._expand(stop, False, True, ways)
        elif by_use:
            self._expand(stop, True, False, ways)
        else:
            self._expand(stop, False, False, ways)

    def advance(self, by_use: bool) -> None:
        """Move on to the next level, by any edges or else by the used ones alone."""
        last = self.tail
        while self.head < last:
            stop = min(self.head + BATCH, last)
            if self.links.scattered:
                self.fetched ^= fetch_lists(self.links.graph, self.found, self.head, stop)
            if self.links.spacing * 2 == FOUR_WAYS:
                self._expand_as(stop, by_use, FOUR_WAYS)
            elif len(self.links.edges):  # With no edge there is no list to point into.
                self._expand_as(stop, by_use, 0)
            self.head = stop
            if self.work > self.polled:
                self.polled = self.work + POLL_USUALLY
                poll()


def spare_by_levels(uses: Uses, present: Bytes) -> Bytes:
    """Given a maximum b-matching, flag the places that a walk of even length reaches from slack."""
    spread, count = Spread(uses, present, 0, False), 0
    spare = spare_array = new_bytes(len(present))
    with cython.nogil:
        for place in range(len(spare)):
            is_short = uses.slack[place] > 0
            spread.found[count] = place
            spread.unseen[place] -= is_short
            count += is_short
        spread.tail = count
        while spread.head < spread.tail:
            for index in range(spread.head, spread.tail):
                spare[spread.found[index]] = 1
            spread.advance(False)
            spread.advance(True)
    return spare_array
