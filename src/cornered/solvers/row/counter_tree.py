"""Counters under additions to ranges, with the least and the greatest of any range. O(log n) a call.

It holds each counter's rise over the one before, so an addition changes two entries. While every counter
is within 0..2^63 - 1, so is the size of every sum of consecutive rises.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Longs, new_longs
    from cornered.solvers.row.parity_tree import ParityTree

    LEAF = 32  # rises under each leaf of the tree


class CounterTree:
    def __init__(self, counters: Longs) -> None:
        self.leaves = 1 << (len(counters) // LEAF).bit_length()
        self.rises = self.rise_array = new_longs(self.leaves * LEAF)
        # For each node: the sum of its rises, and the least and greatest sums of its first few.
        self.total = new_longs(2 * self.leaves)
        self.low = new_longs(2 * self.leaves)
        self.high = new_longs(2 * self.leaves)
        self._fill(counters)

    def _fill(self, counters: Longs) -> None:
        for place in range(len(counters)):
            self.rises[place] += counters[place]
            self.rises[place + 1] -= counters[place]
        for node in range(2 * self.leaves - 1, 0, -1):
            self._refresh(node)

    def _begin(self, value: int) -> None:
        self.value, self.least, self.most = value, 0x7FFFFFFFFFFFFFFF, -0x7FFFFFFFFFFFFFFF

    def _pass(self, total: int, low: int, high: int) -> None:
        self.least = min(self.least, self.value + low)
        self.most = max(self.most, self.value + high)
        self.value += total

    def _refresh(self, node: int) -> None:
        self._begin(0)
        if node < self.leaves:
            for child in range(2 * node, 2 * node + 2):
                self._pass(self.total[child], self.low[child], self.high[child])
        else:
            self._walk((node - self.leaves) * LEAF, (node - self.leaves + 1) * LEAF, False)
        self.total[node], self.low[node], self.high[node] = self.value, self.least, self.most

    def _walk(self, place: int, stop: int, by_nodes: bool) -> None:
        while place < stop:
            if by_nodes and place % LEAF == 0 and place + LEAF <= stop:
                node, span = self.leaves + place // LEAF, LEAF
                while node % 2 == 0 and place + 2 * span <= stop:
                    node, span = node // 2, 2 * span
                self._pass(self.total[node], self.low[node], self.high[node])
                place += span
            else:
                self._pass(self.rises[place], self.rises[place], self.rises[place])
                place += 1

    def extremes(self, start: int, stop: int) -> tuple[int, int]:
        self._begin(0)
        self._walk(0, start, True)
        self._begin(self.value)
        self._walk(start, stop, True)
        return self.least, self.most

    def add(self, start: int, stop: int, amount: int, parities: ParityTree) -> None:
        """It keeps `parities` in step, in this one call so that Ctrl-C cannot come between the two."""
        if amount & 1:
            parities.flip(start, stop)
        self.rises[start] += amount
        self.rises[stop] -= amount
        left, right = self.leaves + start // LEAF, self.leaves + stop // LEAF
        while left:
            self._refresh(left)
            self._refresh(right)
            left, right = left // 2, right // 2
