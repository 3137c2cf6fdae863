"""Short augmenting walks where no cycle is odd, by plain breadth-first search from one place at a time.

There a walk passes no place twice, so it is a path, and the search needs none of the blossoms of walks.py.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, new_bytes, scratch_together
    from cornered.matching.counted.spread import Spread
    from cornered.matching.counted.uses import Uses

    # `settle` begins with patience for one place in this many, and HEAD_START more. So it ends early if the
    # first paths are already long, and a small board is done with no flow.
    EARLY_SHARE = 16
    HEAD_START = 1 << 10
    LATE_FACTOR = 5  # Patience grows by so many times itself on the way, as a flow would save ever less.


class PathSearch:
    """A workspace for searches from one root at a time, which change the b-matching `uses` in place."""

    def __init__(self, uses: Uses, unsettled: Bytes) -> None:
        assert uses.links.sides is not None
        self.times, self.slack, self.sides = uses.times_array, uses.slack_array, uses.links.sides
        self.spread = Spread(uses, unsettled, 0, True)
        # `waiting` is a stack of `count` places to search from. `path` lists indices of `found`, backwards.
        self.waiting, self.path, self.roots = scratch_together([len(unsettled) + 1] * 3)
        self.is_waiting, self.count = new_bytes(len(unsettled)), 0

    def _take(self, end: int) -> None:
        """Send the root's slack along the path to found[end].

        Slack that cannot go the whole way stays where it is stopped, and so is nearer to its next goal.
        """
        found, origins = cython.address(self.spread.found[0]), cython.address(self.spread.origins[0])
        length, index = 0, end
        while index:
            self.path[length], index = index, origins[2 * index]
            length += 1
        self.spread.work += length
        sender = found[0]
        amount, self.slack[sender] = self.slack[sender], 0
        while True:  # Each pass adds a use of one edge, and drops one of the next.
            length -= 1
            added, receiver = origins[2 * self.path[length] + 1], found[self.path[length]]
            dropped = origins[2 * self.path[length - 1] + 1] if length else 0
            room = self.times[dropped] if length else self.slack[receiver]
            if room < amount:
                self.waiting[self.count] = sender
                self.count += 1 - self.is_waiting[sender]
                self.is_waiting[sender] = 1
                self.slack[sender] += amount - room
                amount = room
            self.times[added] += amount
            self.spread.used[added] = 1
            if not length:
                self.slack[receiver] -= amount
                return
            self.times[dropped] -= amount
            self.spread.used[dropped] = self.times[dropped] > 0
            length -= 1
            sender = found[self.path[length]]

    def _search(self, root: int) -> bool:
        """Grow a tree from a root, and take its first augmenting path. Return whether there was one.

        If not, no augmenting path can ever enter this tree.
        """
        self.spread.found[0], self.spread.unseen[root] = root, 0
        self.spread.head, self.spread.tail = 0, 1
        while self.spread.head < self.spread.tail:
            self.spread.advance(False)
            for index in range(self.spread.head, self.spread.tail):
                if self.slack[self.spread.found[index]]:
                    self._take(index)
                    return True
            self.spread.advance(True)
        return False

    def settle(self, side: int, patience: int) -> bool:
        """Search from each place of a side that has slack. Return whether that was done.

        Trees that fail are never entered again. It gives up once those that succeed have cost about
        `patience` arcs for each place passed; 0 never does.
        """
        size, count = len(self.slack), 0
        roots, found, unseen = self.roots, self.spread.found, self.spread.unseen
        wasted = -patience * (size // EARLY_SHARE + HEAD_START)
        with cython.nogil:
            for place in range(size - 1, -1, -1):
                roots[count] = place
                count += unseen[place] & (self.sides[place] == side) & (self.slack[place] > 0)
            for turn in range(count):
                passed = size - roots[turn]
                allowed = patience * (passed + LATE_FACTOR * passed * turn // count)
                self.waiting[0], self.is_waiting[roots[turn]], self.count = roots[turn], 1, 1
                while self.count:
                    root, before = self.waiting[self.count - 1], self.spread.work
                    if not (self.slack[root] and unseen[root]):
                        self.is_waiting[root] = 0
                        self.count -= 1
                    elif patience and wasted > allowed:
                        with cython.gil:
                            return False
                    elif self._search(root):
                        for index in range(self.spread.tail):
                            unseen[found[index]] = 1
                        wasted += self.spread.work - before
        return True

    def unsettled(self) -> Bytes:
        """Return flags for the unsettled places that no failed tree reaches."""
        return memoryview(self.spread.unseen)
