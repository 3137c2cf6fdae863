"""Short augmenting walks where no cycle is odd, by plain breadth-first search from one place at a time.

There a walk passes no place twice, so it is a path, and the search needs none of the blossoms of walks.py.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, scratch_ints
    from cornered.matching.counted.spread import Spread
    from cornered.matching.counted.uses import Uses

    LONG = 64  # A tree outlives only paths shorter than this, or one search could take quadratic time.
    # `settle` begins with patience for one place in this many, and HEAD_START more. So it ends early if the
    # first paths are already long, and a small board is done with no flow.
    EARLY_SHARE = 16
    HEAD_START = 1 << 10


class PathSearch:
    """A workspace for searches from one root at a time, which change the b-matching `uses` in place."""

    def __init__(self, uses: Uses, unsettled: Bytes) -> None:
        assert uses.links.sides is not None
        self.times, self.slack, self.sides = uses.times_array, uses.slack_array, uses.links.sides
        self.spread = Spread(uses, unsettled, 0, True)

    def _take(self, end: int) -> bool:
        """Take the path to found[end] as often as can be. Return whether its tree is still of use."""
        root, place = self.spread.found[0], self.spread.found[end]
        amount, length = min(self.slack[root], self.slack[place]), 1
        index = self.spread.origins[2 * end]
        while index:  # The edges that are dropped lead to the places of the root's side.
            amount = min(amount, self.times[self.spread.origins[2 * index + 1]])
            index = self.spread.origins[2 * self.spread.origins[2 * index]]
            length += 2
        self.slack[root] -= amount
        self.slack[place] -= amount
        self.spread.work += length
        is_whole, index = length < LONG, end
        while index:
            edge = self.spread.origins[2 * index + 1]
            self.times[edge] += amount
            self.spread.used[edge] = self.times[edge] > 0
            is_whole &= self.times[edge] > 0
            index, amount = self.spread.origins[2 * index], -amount
        return is_whole and self.slack[root] > 0

    def _search(self, root: int) -> bool:
        """Grow a tree from a root, and return whether a path cut it short.

        If none did, no augmenting path can ever enter this tree.
        """
        self.spread.found[0], self.spread.unseen[root] = root, 0
        self.spread.head, self.spread.tail = 0, 1
        while self.spread.head < self.spread.tail:
            self.spread.advance(False)
            for index in range(self.spread.head, self.spread.tail):
                if self.slack[self.spread.found[index]] and not self._take(index):
                    return True
            self.spread.advance(True)
        return False

    def settle(self, side: int, patience: int) -> bool:
        """Search from each place of a side that has slack. Return whether that was done.

        Trees that fail are never entered again. It gives up once those that succeed have cost `patience` arcs
        for each place passed; 0 never does.
        """
        size, count = len(self.slack), 0
        roots, found, unseen = scratch_ints(size + 1), self.spread.found, self.spread.unseen
        wasted = -patience * (size // EARLY_SHARE + HEAD_START)
        with cython.nogil:
            for place in range(size - 1, -1, -1):
                roots[count] = place
                count += unseen[place] & (self.sides[place] == side) & (self.slack[place] > 0)
            for turn in range(count):
                root = roots[turn]
                while self.slack[root] and unseen[root]:
                    if patience and wasted > patience * (size - root):
                        with cython.gil:
                            return False
                    before = self.spread.work
                    if self._search(root):
                        for index in range(self.spread.tail):
                            unseen[found[index]] = 1
                        wasted += self.spread.work - before
        return True

    def unsettled(self) -> Bytes:
        """Return flags for the unsettled places that no failed tree reaches."""
        return memoryview(self.spread.unseen)
