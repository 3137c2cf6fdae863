"""Make those uses of a sparse graph's edges that are sure to be right, and so settle most of its places.

A place whose slack is more than all its other neighbours can take loses nothing by giving the excess to this
one. An edge with an end that has no slack is *final*, and leaves the graph, so that the rule may apply again.
For a leaf it is Karp and Sipser's. Each pass goes over the waiting edges with no branch to mispredict.

waiting  Its first `count` entries are the edges that are not final, the last first, as that begins at leaves.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import POLL_SELDOM, Bytes, new_bytes, new_longs, poll, scratch_together
    from cornered.matching.counted.uses import Uses

    PROGRESS = 10  # Passes go on while each makes one waiting edge in this many final,
    FEW_LEFT = 3  # and until one waits for this many places. Then a search is cheaper.


class Reduction:
    """Passes over a listed graph that has no uses yet, which change `uses` in place."""

    def __init__(self, uses: Uses) -> None:
        self.uses = uses
        self.times, self.slack, self.ends = self.uses.times, self.uses.slack, self.uses.links.listed_ends
        self.waiting, self.degree = scratch_together([len(self.times) + 1, len(self.slack)])
        self.count = 0

    def _use(self, edge: int, amount: int) -> None:
        self.times[edge] += amount
        self.slack[self.ends[2 * edge]] -= amount
        self.slack[self.ends[2 * edge + 1]] -= amount

    def peel_leaves(self) -> None:
        """Make the first pass, for leaves alone. It needs no sums, and takes a whole tree at once."""
        start, kept = self.uses.links.graph.start, 0
        with cython.nogil:
            for place in range(len(self.slack)):
                self.degree[place] = start[place + 1] - start[place]
            for edge in range(len(self.times) - 1, -1, -1):
                one, other = self.ends[2 * edge], self.ends[2 * edge + 1]
                most = min(self.slack[one], self.slack[other])
                is_final = (min(self.degree[one], self.degree[other]) == 1) | (most == 0)
                self._use(edge, most & -is_final)
                self.degree[one] -= is_final
                self.degree[other] -= is_final
                self.waiting[kept] = edge
                kept += 1 - is_final
                if edge & POLL_SELDOM == POLL_SELDOM:
                    poll()
        self.count = kept

    def _pass_over_excesses(self) -> None:
        """Make one pass by the whole rule."""
        around, kept = new_longs(len(self.slack)), 0  # by place: at least the slack of all its neighbours
        with cython.nogil:
            for index in range(self.count):
                one, other = self.ends[2 * self.waiting[index]], self.ends[2 * self.waiting[index] + 1]
                around[one] += self.slack[other]
                around[other] += self.slack[one]
                if index & POLL_SELDOM == POLL_SELDOM:
                    poll()
            for index in range(self.count):
                edge = self.waiting[kept] = self.waiting[index]
                one, other = self.ends[2 * edge], self.ends[2 * edge + 1]
                own, theirs = self.slack[one], self.slack[other]
                most = min(own, theirs)
                # A loop counts its place twice in `around`, and so is never used here.
                amount = max(0, min(most, own + theirs - min(around[one], around[other])))
                self._use(edge, amount)
                is_final = amount == most
                around[one] -= amount + ((theirs - amount) & -is_final)
                around[other] -= amount + ((own - amount) & -is_final)
                kept += 1 - is_final
                if index & POLL_SELDOM == POLL_SELDOM:
                    poll()
        self.count = kept

    def give_excesses(self) -> None:
        """Go on by the whole rule, for as long as that pays. The counters must add up to less than 2^61."""
        while self.count * FEW_LEFT > len(self.slack):
            before = self.count
            self._pass_over_excesses()
            if (before - self.count) * PROGRESS < before:
                break

    def unsettled(self) -> Bytes:
        """Return flags for the places that have slack and a waiting edge."""
        left = left_array = new_bytes(len(self.slack))
        for index in range(self.count):
            for end in range(2 * self.waiting[index], 2 * self.waiting[index] + 2):
                left[self.ends[end]] = self.slack[self.ends[end]] > 0
        return left_array
