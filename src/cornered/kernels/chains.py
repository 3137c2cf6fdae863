"""Winning chains of a row. O(n) to build, O(1) a query.

Within a range, the winning starts are a chain: the last odd counter, then the nearest odd counter out
of reach to the left of that one, and so on. The chains form a forest, numbered here in preorder.
"""

from __future__ import annotations

import cython

from cornered.kernels.memory import Bytes, Ints, Longs, new_bytes, new_ints

if not cython.compiled:
    from cornered.kernels.memory import poll


class Chains:
    def __init__(self, counters: Longs, reach: int) -> None:
        self.length = len(counters)
        self.reach = min(reach, self.length)
        # Place p is node p + 1, and node 0 is the root of all.
        # spans[2v] is the preorder number of the nearest odd node at or before v.
        # spans[2v + 1] is the size of v's subtree, and 0 when its counter is even.
        self.spans = new_ints(2 * self.length + 2)
        nearest = new_ints(self.length + 1)
        cursor = new_ints(self.length + 1)
        self._build(counters, nearest, cursor)

    def _build(self, counters: Longs, nearest: Ints, cursor: Ints) -> int:
        spans = self.spans
        reach = self.reach
        with cython.nogil:
            parent = 0
            for place in range(len(counters)):
                odd = counters[place] & 1
                parent += (place + 1 - parent) & -odd
                nearest[place + 1] = parent
                spans[2 * place + 3] = odd
            poll()
            # Children lie to the right of their parent, so one backward pass sees each subtree complete.
            for place in range(len(counters), reach + 1, -1):
                spans[2 * nearest[place - reach - 1] + 1] += spans[2 * place + 1]
            poll()
            entry = 0
            for place in range(1, len(counters) + 1):
                parent = nearest[max(place - reach - 1, 0)]
                size = spans[2 * place + 1]
                entry += (cursor[parent] + 1 - entry) & -(size > 0)
                cursor[parent] += size
                cursor[place] = entry
                spans[2 * place] = entry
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
