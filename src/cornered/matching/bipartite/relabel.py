"""Long augmenting paths in a bipartite graph, by push-relabel with global relabelling. O(nm) at worst.

An active place takes the neighbour that is nearest to a free target, and the place that it evicts becomes
active. Now and then a search from the targets makes the distances exact.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import Ints, new_ints, poll
    from cornered.matching.frontier import BATCH, Frontier, fetch_lists

    FAR = 0x3FFFFFFF


class PushRelabel:
    def __init__(self, graph: Adjacency, mate: Ints, active: Ints) -> None:
        self.graph = graph
        self.mate = mate
        self.active = active
        self.active_count = len(active)
        # For the targets' side: 1 + a lower bound on the evictions to a free place. 0 means `unmeasured`.
        self.distance = new_ints(graph.size)
        self.unmeasured = 1
        # For each place of a batch: its choice, and the distances of that and of its runner-up.
        self.best, self.nearest, self.second = new_ints(BATCH), new_ints(BATCH), new_ints(BATCH)
        self.fetched = 0
        self.odd = False  # whether some cycle may be odd
        self.walled = self._has_absent()

    def _has_absent(self) -> bool:
        absent = 0
        for place in range(self.graph.size):
            absent |= self.mate[place] == ABSENT
        return absent != 0

    def push_blindly(self, steps: int) -> None:
        """Push before any distance is measured, which needs no lists on the targets' side."""
        with cython.nogil:
            for place in range(self.graph.size):
                self.distance[place] = 1 + (self.mate[place] != FREE)
            self._push(steps)

    def finish(self, targets: Ints, rounds: int = -1) -> None:
        """Make the matching maximum, given the free places of the other side.

        With a limit on its `rounds` it may be given odd cycles: the matching stays sound, if not maximum.
        """
        self.targets = targets
        self.target_count = len(targets)
        self.odd = rounds >= 0
        self.frontier = Frontier(self.graph, self.mate)
        with cython.nogil:
            while self.active_count and self.target_count and rounds:
                rounds -= 1
                poll()
                self._measure()
                # This balances the two. A grid is measured more cheaply, so more often.
                self._push(self.frontier.tail // (2 if self.graph.listed else 4) + 1)
                self.target_count = self._keep_free(self.targets, self.target_count)

    def _keep_free(self, places: Ints, length: int) -> int:
        count = 0
        for index in range(length):
            places[count] = places[index]
            count += self.mate[places[index]] == FREE
        return count

    def _measure(self) -> int:
        distance, seen = self.distance, self.frontier.seen
        for place in range(self.graph.size):
            distance[place] = 0
        for place in range(self.graph.size):
            seen[place] = 0
        self.target_count = self._keep_free(self.targets, self.target_count)
        for index in range(self.target_count):
            self.frontier.queue[index] = self.targets[index]
            seen[self.targets[index]] = 1  # or an odd cycle would queue it again
        self.frontier.head = reached = 0
        self.frontier.tail = self.target_count
        level = 1
        while self.frontier.head < self.frontier.tail:
            for index in range(self.frontier.head, self.frontier.tail):
                distance[self.frontier.queue[index]] = level
            level += 1
            # Counting the free places seen would not do: one that was given up may be reachable again.
            while reached < self.active_count and seen[self.active[reached]]:
                reached += 1
            if reached == self.active_count:
                self.unmeasured = level
                return 0
            self.frontier.advance()
        self.unmeasured = FAR
        return 0

    def _look(self, first: int, stop: int) -> None:
        listed, unmeasured, walled = self.graph.listed, self.unmeasured, self.walled
        fetched = fetch_lists(self.graph, self.active, first, stop)
        for index in range(first, stop):
            place = self.active[index]
            nearest = second = FAR
            best = place
            row = place & listed
            for arc in range(self.graph.start[row], self.graph.start[row + 1]):
                other = self.graph.heads[arc] + place - row
                known = self.distance[other]
                known += unmeasured & -(known == 0)
                if walled:
                    known |= FAR & -(self.mate[other] == ABSENT)
                second = min(second, max(nearest, known))
                best += (other - best) & -(known < nearest)
                nearest = min(nearest, known)
            self.best[index - first] = best
            self.nearest[index - first] = nearest
            self.second[index - first] = second
        for index in range(stop - first):
            fetched ^= self.mate[self.best[index]]
        self.fetched ^= fetched

    def _push(self, steps: int) -> None:
        while self.active_count and steps > 0:
            kept = first = 0
            while first < self.active_count:
                stop = min(first + BATCH, self.active_count)
                self._look(first, stop)
                for index in range(stop - first):
                    place, best = self.active[first + index], self.best[index]
                    # Only along an odd cycle can one active place take another.
                    if self.nearest[index] == FAR or (self.odd and self.mate[place] != FREE):
                        continue
                    # If another of the batch has raised the choice meanwhile, this place looks again.
                    if self.distance[best] <= self.nearest[index]:
                        self.distance[best] = min(self.second[index] + 1, FAR)
                        self.mate[place] = best
                        self.mate[best], place = place, self.mate[best]
                        if place == FREE:
                            continue
                        self.mate[place] = FREE
                    self.active[kept] = place
                    kept += 1
                if (steps ^ (steps - (stop - first))) >> 20:
                    poll()
                steps -= stop - first
                first = stop
            self.active_count = kept
