"""Short augmenting paths, by plain breadth-first search from one free place at a time.

A search marks a place by hiding its mate, so it touches no array but that one and stays in the cache.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import Ints, poll, scratch_ints

    # A visit is a left place, the visit that reached it, and its mate if that is hidden too.
    LEFT, RIGHT, PARENT, FIELDS = range(4)
    SHALLOW, DEEP, NARROW, AHEAD = 24, 512, 8, 64


class NearSearch:
    def __init__(self, graph: Adjacency, mate: Ints) -> None:
        self.graph = graph
        self.mate = mate
        self.visits = scratch_ints(FIELDS * (graph.size // 2 + 2))
        self.spent = 0  # visits, apart from those that pruned a tree
        self.pruned = self.scattered = False  # if scattered, `augment` reads ahead
        self.fetched = 0

    def _fetch(self, first: int, stop: int) -> None:
        """Read what these visits will need, so that the cache misses overlap."""
        fetched = 0
        for index in range(first, stop):
            fetched ^= self.graph.start[self.visits[FIELDS * index + LEFT]]
        for index in range(first, stop):
            left = self.visits[FIELDS * index + LEFT]  # It has a mate, and so an arc.
            fetched ^= (
                self.graph.heads[self.graph.start[left]] ^ self.graph.heads[self.graph.start[left + 1] - 1]
            )
        self.fetched ^= fetched

    def _search(self, root: int, limit: int, two_sided: bool, listed: int) -> bool:
        self.visits[LEFT] = root
        self.mate[root] = ABSENT
        current, head, tail = 0, 1, 1
        found, fetched_to = -1, 1
        while True:
            before = tail
            left = self.visits[FIELDS * current + LEFT]
            row = left & listed
            for arc in range(self.graph.start[row], self.graph.start[row + 1]):
                right = self.graph.heads[arc] + left - row
                owner = self.mate[right]
                if owner == FREE:
                    found = right
                    break
                # In a large tree it is cheaper to write every arc, and keep only the new ones.
                if head < SHALLOW and owner < 0:
                    continue
                self.visits[FIELDS * tail + LEFT] = owner
                self.visits[FIELDS * tail + PARENT] = current
                self.mate[right] = ABSENT
                if not two_sided:
                    self.visits[FIELDS * tail + RIGHT] = right
                    self.mate[owner + ((right - owner) & owner >> 31)] = ABSENT
                tail += owner >= 0
            if found >= 0 or head == tail or (not two_sided and tail > limit):
                break
            # Far from the root and still narrow, this is a corridor: run down it while it leads on.
            if (
                head >= DEEP
                and tail > before
                and (current >= head or (head == DEEP and 2 < tail - head <= NARROW))
            ):
                current = tail - 1
            else:
                current = head
                head += 1
                if not two_sided and self.scattered and current >= fetched_to:
                    fetched_to = min(current + AHEAD, tail)
                    self._fetch(current, fetched_to)
        self.mate[root] = FREE
        if found < 0 and two_sided:
            self.pruned = True  # No augmenting path can ever enter this tree, so it stays hidden.
            return False
        self.spent += tail
        for index in range(1, tail):
            left = self.visits[FIELDS * index + LEFT]
            if not two_sided:
                self.mate[left] = self.visits[FIELDS * index + RIGHT]
            self.mate[self.mate[left]] = left
        if found < 0:
            return False
        while True:
            left = self.visits[FIELDS * current + LEFT]
            self.mate[found] = left
            self.mate[left], found = found, self.mate[left]
            if current == 0:
                return True
            current = self.visits[FIELDS * current + PARENT]

    def augment(self, root: int, limit: int) -> bool:
        """Try for a path in any graph. Blossoms are ignored, so failure proves nothing."""
        return self._search(root, limit, False, self.graph.listed)

    def settle(self, roots: Ints, stop: int, step: int, patience: int, targets: int) -> int:
        """Match each root, or prove that no path starts there, until push-relabel would be cheaper.

        The left side is range(0, stop, step), and only its lists are read. `patience` is about how often
        each left place may be visited, and at most `targets` right places are free. Return the roots done.
        """
        size = stop // step
        allowance = patience * (size // 20 + (1 << 15))
        done = polled = 0
        while done < len(roots) and self.spent <= allowance and targets:
            allowance += patience * size // len(roots) + 1
            # Constant arguments let the compiler specialise the search.
            if self.graph.listed:
                targets -= self._search(roots[done], 0, True, -1)
            else:
                targets -= self._search(roots[done], 0, True, 0)
            done += 1
            if self.spent + done > polled + (1 << 20):
                polled = self.spent + done
                poll()
        place = 0
        while place < stop and self.pruned:
            other = self.mate[place]
            unmatched = other >> 31
            self.mate[other + ((place - other) & unmatched)] = place + ((other - place) & unmatched)
            place += step
        return done if targets else len(roots)
