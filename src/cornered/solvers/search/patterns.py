"""What solved positions teach about others: partition search.

A proof looks at few counters. The winner needs the moves that it makes, and the loser must have no move
but those refuted. So a pattern bounds only those counters, and settles every position within its bounds.
The patterns of each junction form a trie, with the bounds in the order of the places. Readers take no
lock: a new branch is written whole, and only then linked in, by one store.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Ints, Longs, new_ints

if not cython.compiled:
    from cornered.core.locks import Locks

    # A node bounds one counter. Where a pattern ends, CHILD is WON or LOST, for the mover.
    PLACE, LEAST, MOST, CHILD, SIBLING, PARENT, FIELDS = range(7)
    WON, LOST, UNBOUNDED = -1, -2, 0x7FFFFFFF
    ADDING, FENCE = 0, 1  # keys of locks


class Patterns:
    def __init__(self, junctions: int, places: int) -> None:
        self.roots = FIELDS * (junctions + 1)  # node 0 is none, and each junction's root follows
        self.nodes = new_ints(self.roots + FIELDS * min(256 * places, 1 << 20))
        self.used = self.roots
        self.locks: Locks | None = None  # while threads use it at once
        self.full = False

    def make_room(self, limit: int) -> bool:
        """Grow, up to `limit` bytes, while no search runs. Return whether it had to forget everything."""
        size = min(max(len(self.nodes), 4 * self.used), max(limit // 4, len(self.nodes)))
        if not self.full and size == len(self.nodes):
            return False
        forgot, self.full = self.full, False
        if forgot:
            self.used = self.roots
        nodes = new_ints(min(2 * size, max(limit // 4, size)))
        if not forgot:
            nodes[: self.used] = self.nodes[: self.used]
        self.nodes = nodes
        return forgot

    def find(self, junction: int, counts: Longs, steps: Longs) -> int:
        """The last node of a pattern that fits, negated if the mover loses; or 0."""
        root = node = FIELDS * (junction + 1)
        child = self.nodes[root + CHILD]
        visits = 0
        while child >= 0:
            visits += 1
            if child:
                count = counts[self.nodes[child + PLACE]]
                if self.nodes[child + LEAST] <= count <= self.nodes[child + MOST]:
                    node, child = child, self.nodes[child + CHILD]
                else:
                    child = self.nodes[child + SIBLING]
            elif node == root:
                break
            else:
                node, child = self.nodes[node + PARENT], self.nodes[node + SIBLING]
        steps[0] += visits
        return node if child == WON else -node if child == LOST else 0

    def pull_back(self, node: int, move: int, least: Ints, most: Ints) -> None:
        """Tighten the bounds, so that playing `move` leads into the pattern that ends at `node`."""
        while node >= self.roots:
            place, low, high = self.nodes[node + PLACE], self.nodes[node + LEAST], self.nodes[node + MOST]
            if place == move:
                low += low > 0
                high += high < UNBOUNDED
            least[place], most[place] = max(least[place], low), min(most[place], high)
            node = self.nodes[node + PARENT]

    def add(self, junction: int, least: Ints, most: Ints, won: bool) -> None:
        if self.locks is not None:
            self.locks.acquire(ADDING)
        self.full |= self.used + FIELDS * len(least) > len(self.nodes)
        if not self.full:
            self._insert(junction, least, most, won)
        if self.locks is not None:
            self.locks.release(ADDING)

    def _insert(self, junction: int, least: Ints, most: Ints, won: bool) -> None:
        joint = node = FIELDS * (junction + 1)  # the last node that was there before, and the last of all
        branch = self.used
        for place in range(len(least)):
            if not least[place] and most[place] == UNBOUNDED:
                continue
            if node == joint and self.nodes[joint + CHILD] < 0:
                return  # A wider pattern is there already.
            known = self._below(joint, place, least[place], most[place]) if node == joint else 0
            if known:
                joint = node = known
                continue
            fresh = self.used
            self.used += FIELDS
            self.nodes[fresh + PLACE], self.nodes[fresh + PARENT] = place, node
            self.nodes[fresh + LEAST], self.nodes[fresh + MOST] = least[place], most[place]
            if node == joint:
                self.nodes[fresh + SIBLING] = self.nodes[joint + CHILD]
            else:
                self.nodes[node + CHILD] = fresh
            node = fresh
        self.nodes[node + CHILD] = WON if won else LOST
        if node != joint:
            if self.locks is not None:
                self.locks.fence(FENCE)
            self.nodes[joint + CHILD] = branch

    def _below(self, parent: int, place: int, low: int, high: int) -> int:
        node = self.nodes[parent + CHILD]
        while node and not (
            self.nodes[node + PLACE] == place
            and self.nodes[node + LEAST] == low
            and self.nodes[node + MOST] == high
        ):
            node = self.nodes[node + SIBLING]
        return node
