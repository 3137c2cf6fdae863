"""Short augmenting paths, by plain breadth-first search from one free place at a time.

The search goes from a *left* place over any edge to a *right* place, and on to that one's mate, which is left
again. It has found a path when a right place is free. It marks a place as seen by *hiding* it: its entry in
`mate` is set to ABSENT, and put back afterwards. So it needs no array of marks, and stays in the cache.

`visits` is both the queue and the tree: a record for each left place reached, with the root's first. In a
two-sided graph only right places need hiding. In any other graph a place may be met from either side, so both
ends of a pair are hidden.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import POLL_USUALLY, Ints, poll, scratch_ints

    # A visit holds a left place, its mate, and the visit that reached it.
    LEFT, RIGHT, PARENT, FIELDS = range(4)

    SHALLOW = 24  # visits, within which skipping a seen place is cheaper than writing it down regardless
    DEEP = 512  # visits, after which the search asks, for NARROW more, whether it is in a corridor
    NARROW = 16  # It is, if more than ENDS visits are waiting then, but no more than this.
    ENDS = 2  # The search of a mere path has no more waiting.
    # A run that steps over more lists than this outpaces the processor's own reading ahead, unless it
    # touches them all.
    LONG_STRIDE = 5
    AHEAD = 64  # visits read ahead at once, so that their cache misses overlap
    CROWDED = 64  # With a root among this many left places, the searches will read most of the graph.
    STRETCH = 256  # roots, whose part of the graph is then read ahead at once
    LINE = 16  # entries in a line of the cache
    # `settle` begins with an allowance for one left place in this many, and ALLOWANCE_FLOOR more. So it ends
    # early if the first roots already need long paths.
    FIRST_SHARE = 20
    ALLOWANCE_FLOOR = 1 << 15  # So little work is cheaper than setting up push-relabel.


class NearSearch:
    """A workspace for many small searches, which enlarge the caller's `mate` array in place."""

    def __init__(self, graph: Adjacency, mate: Ints) -> None:
        self.graph = graph
        self.mate = mate
        self.visits = scratch_ints(FIELDS * (graph.size // 2 + 2))
        self.spent = 0  # visits, apart from those that pruned a tree
        # The left places of the trees that failed, whose mates stay hidden until `settle` puts them back.
        self.pruned, self.pruned_count = scratch_ints(graph.size // 2 + 2), 0
        self.scattered = False  # whether neighbours lie far apart, which decides how to read ahead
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

    def _fetch_stretch(self, first: int, stop: int) -> None:
        """Read what searches among these left places will need, in order, which memory serves fastest."""
        fetched = 0
        for line in range(first // LINE, stop // LINE):
            fetched ^= self.mate[line * LINE] ^ self.graph.start[line * LINE]
        for line in range(self.graph.start[first] // LINE, self.graph.start[stop] // LINE):
            fetched ^= self.mate[self.graph.heads[line * LINE]]
        self.fetched ^= fetched

    def _search(self, root: int, limit: int, two_sided: bool, listed: int) -> bool:
        """Flip an augmenting path from a free root, and return whether one was found.

        Unless `two_sided`, it gives up past `limit` visits. `listed` is the graph's own, as a constant.
        """
        self.visits[LEFT] = root
        self.mate[root] = ABSENT
        current, head, tail = 0, 1, 1
        found, fetched_to = -1, 1
        while True:
            before = tail
            # In a large, wide tree it is cheaper to write every arc, and keep only the new ones.
            skips_seen = head < SHALLOW or tail - head <= ENDS
            left = self.visits[FIELDS * current + LEFT]
            row = left & listed
            for arc in range(self.graph.start[row], self.graph.start[row + 1]):
                right = self.graph.heads[arc] + left - row
                owner = self.mate[right]
                if owner == FREE:
                    found = right
                    break
                if skips_seen and owner < 0:
                    continue
                self.visits[FIELDS * tail + LEFT] = owner
                self.visits[FIELDS * tail + RIGHT] = right
                self.visits[FIELDS * tail + PARENT] = current
                self.mate[right] = ABSENT
                if not two_sided:
                    # Hide the owner too. If there is none, the mask makes this hide `right` again.
                    self.mate[owner + ((right - owner) & owner >> 31)] = ABSENT
                tail += owner >= 0
            if found >= 0 or head == tail or (not two_sided and tail > limit):
                break
            # Far from the root and still narrow, this is a corridor: run down it while it leads on.
            if (
                head >= DEEP
                and tail > before
                and (current >= head or (head < DEEP + NARROW and ENDS < tail - head <= NARROW))
            ):
                current = tail - 1
                if listed and tail - before > LONG_STRIDE:
                    self._fetch(before, tail)
            else:
                current = head
                head += 1
                if not two_sided and self.scattered and current >= fetched_to:
                    fetched_to = min(current + AHEAD, tail)
                    self._fetch(current, fetched_to)
        self.mate[root] = FREE
        if found < 0 and two_sided:
            # No augmenting path can ever enter this tree, so it stays hidden.
            for index in range(1, tail):
                self.pruned[self.pruned_count + index - 1] = self.visits[FIELDS * index + LEFT]
            self.pruned_count += tail - 1
            return False
        self.spent += tail
        # Put back all that was hidden.
        for index in range(1, tail):
            left, right = self.visits[FIELDS * index + LEFT], self.visits[FIELDS * index + RIGHT]
            self.mate[right] = left
            if not two_sided:
                self.mate[left] = right
        if found < 0:
            return False
        # Flip the path from its far end: each left place takes `found`, and hands its old mate to its parent.
        while True:
            left = self.visits[FIELDS * current + LEFT]
            self.mate[found] = left
            self.mate[left], found = found, self.mate[left]
            if current == 0:
                return True
            current = self.visits[FIELDS * current + PARENT]

    def augment(self, root: int, limit: int) -> bool:
        """Try to flip a path in any graph, within `limit` visits, and return whether that was done.

        Blossoms are ignored, so a failure proves nothing.
        """
        return self._search(root, limit, False, self.graph.listed)

    def settle(self, roots: Ints, stop: int, stride: int, patience: int, targets: int) -> int:
        """Match each root, or prove that no path starts there, until push-relabel would be cheaper.

        The left side is range(0, stop, stride), and only its lists are read. `patience` is about how often
        each left place may be visited, and at most `targets` right places are free. Return how many roots,
        from the first, need no more work.
        """
        size = stop // stride
        allowance = patience * (size // FIRST_SHARE + ALLOWANCE_FLOOR)
        is_crowded = self.graph.listed and not self.scattered and len(roots) > size // CROWDED
        done = polled = 0
        while done < len(roots) and self.spent <= allowance and targets:
            allowance += patience * size // len(roots) + 1
            if is_crowded and done % STRETCH == 0 and done + 3 * STRETCH < len(roots):
                self._fetch_stretch(roots[done + 2 * STRETCH], roots[done + 3 * STRETCH])
            # Constant arguments let the compiler specialise the search.
            if self.graph.listed:
                targets -= self._search(roots[done], 0, True, -1)
            else:
                targets -= self._search(roots[done], 0, True, 0)
            done += 1
            if self.spent + done > polled + POLL_USUALLY:
                polled = self.spent + done
                poll()
        for index in range(self.pruned_count):
            self.mate[self.mate[self.pruned[index]]] = self.pruned[index]
        self.pruned_count = 0
        return done if targets else len(roots)
