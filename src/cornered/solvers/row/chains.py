"""Winning chains of a row. O(n) to build, O(1) a query.

Within a range, the winning starts are a chain: the last odd counter, then the nearest odd counter out
of reach to the left of that one, and so on. The chains form a forest, numbered here in preorder.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Bytes, Ints, Longs, new_bytes, new_ints

if not cython.compiled:
    from cornered.core.memory import poll


class Chains:
    def __init__(self, counters: Longs, reach: int) -> None:
        self.length = len(counters)
        self.reach = min(reach, self.length)
        # Place p is node p + 1, and node 0 is the root of all.
        # spans[2v] is the preorder number of the nearest odd node at or before v.
        # spans[2v + 1] is the size of v's subtree, and 0 when its counter is even.
        self.spans = new_ints(2 * self.length + 2)
        self._build(counters)

    def _build(self, counters: Longs) -> int:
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
            poll()
            entry = taken = 0  # the latest odd node's number, and the last that its parent has handed out
            for node in range(1, length + 1):
                if node > gap:
                    taken += (spans[2 * (node - gap)] - taken) & -(spans[2 * (node - gap) + 1] > 0)
                size = spans[2 * node + 1]
                entry += (taken + 1 - entry) & -(size > 0)
                taken += size
                spans[2 * node] = entry
        return 0

    def _mover_wins(self, first: int, last: int) -> bool:
        offset = self.spans[2 * last + 2] - self.spans[2 * first + 2]
        size = self.spans[2 * first + 3]
        return offset >= size

    def mover_wins(self, first: int, last: int) -> bool:
        """For the token placed on `first` and play within first..last, both of which are places."""
        return self._mover_wins(first, last)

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
        return failed

    def answer_unordered(self, ends: Ints, count: int, answers: Bytes) -> None:
        for query in range(count):
            one = ends[2 * query]
            other = ends[2 * query + 1]
            answers[query] = self._mover_wins(min(one, other), max(one, other))

    def winning_starts(self, first: int, last: int) -> Bytes:
        """A flag for each place of first..last, when play stays within them."""
        winning = new_bytes(last + 1 - first)
        flags = winning
        with cython.nogil:
            for place in range(first, last + 1):
                flags[place - first] = not self._mover_wins(place, last)
        return winning
