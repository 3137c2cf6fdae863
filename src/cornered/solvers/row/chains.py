"""Winning chains of a row. O(n) to build, O(1) a query.

Within a range, the winning starts are a chain: the last odd counter, then the nearest odd counter out
of reach to the left of that one, and so on. The chains form a forest, numbered here in preorder.

Misère play differs only at a dead end, a place with no open place in reach: its parity counts the other way.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, Ints, Longs, new_ints, new_longs, poll


class Chains:
    def __init__(self, counters: Longs, reach: int, misere: bool = False) -> None:
        self.length = len(counters)
        self.reach = min(reach, self.length)
        # Place p is node p + 1, and node 0 is the root of all.
        # spans[2v] is the preorder number of the nearest odd node at or before v.
        # spans[2v + 1] is the size of v's subtree, and 0 when its counter is even.
        self.spans = new_ints(2 * self.length + 2)
        self.misere = misere
        self._build(self._turn_dead_ends(counters) if misere else counters)

    def _turn_dead_ends(self, counters: Longs) -> Longs:
        """The parities under misère play. The last open place of a range is a dead end for it alone.

        So for a range that ends at p, endings[2p] is that place if it wins, or else -1; and the rest of the
        chain is that of a range which ends at endings[2p + 1].
        """
        parities = parity_array = new_longs(self.length)
        self.endings = new_ints(2 * self.length)
        latest = winner = rest = -1
        for place in range(self.length):
            if counters[place]:
                parities[place] = counters[place] & 1
                if latest >= 0 and place - latest > self.reach:
                    parities[latest] ^= 1
                latest = place
                winner = -1 if parities[place] else place
                rest = place - 1 - (0 if parities[place] else self.reach)
            self.endings[2 * place], self.endings[2 * place + 1] = winner, rest
        return parity_array

    def _build(self, counters: Longs) -> None:
        # The children of an odd node are the run of nodes from `gap` to its right, up to the next one's.
        spans, length, gap = self.spans, self.length, self.reach + 1
        with cython.nogil:
            below = 0
            for node in range(length, 0, -1):
                if node + gap <= length:
                    below += spans[2 * (node + gap) + 1]
                odd = -(counters[node - 1] & 1)
                spans[2 * node + 1] = below + 1 & odd
                below &= ~odd
            if length >> 20:
                poll()
            entry = taken = 0  # the latest odd node's number, and the last that its parent has handed out
            for node in range(1, length + 1):
                if node > gap:
                    taken += (spans[2 * (node - gap)] - taken) & -(spans[2 * (node - gap) + 1] > 0)
                size = spans[2 * node + 1]
                entry += (taken + 1 - entry) & -(size > 0)
                taken += size
                spans[2 * node] = entry

    def _mover_wins(self, first: int, last: int) -> bool:
        offset = self.spans[2 * last + 2] - self.spans[2 * first + 2]
        size = self.spans[2 * first + 3]
        return offset >= size

    def _by_the_rule(self, first: int, last: int) -> bool:
        if not self.misere:
            return self._mover_wins(first, last)
        rest = self.endings[2 * last + 1]
        return self._mover_wins(first, rest) if first <= rest else first != self.endings[2 * last]

    def mover_wins(self, first: int, last: int) -> bool:
        """For the token placed on `first` and play within first..last, both of which are places."""
        return self._by_the_rule(first, last)

    def answer(self, firsts: Longs, stops: Longs, origin: int, answers: Bytes) -> int:
        """Answer each range [first - origin, stop). Return -1, or the index of the first bad range."""
        length = self.length
        failed = -1
        with cython.nogil:
            for query in range(len(answers)):
                first = firsts[query] - origin
                stop = stops[query]
                if first >= stop or stop > length:
                    failed = query
                    break
                answers[query] = self._mover_wins(first, stop - 1)
            # A pass of its own, because a test of the rule would slow the loop above by a quarter.
            for query in range(len(answers) if self.misere and failed < 0 else 0):
                answers[query] = self._by_the_rule(firsts[query] - origin, stops[query] - 1)
        return failed

    def answer_unordered(self, ends: Ints, count: int, answers: Bytes) -> None:
        """For normal play alone."""
        for query in range(count):
            one = ends[2 * query]
            other = ends[2 * query + 1]
            answers[query] = self._mover_wins(min(one, other), max(one, other))

    def winning_starts(self, first: int, last: int) -> bytearray:
        """A flag for each place of first..last, when play stays within them."""
        flags = winning = bytearray(last + 1 - first)
        with cython.nogil:
            for place in range(first, last + 1):
                flags[place - first] = not self._by_the_rule(place, last)
        return winning
