"""Which unmatched edges lie on an alternating cycle of a perfect matching. O(n) whole searches at worst.

An edge does when, with its ends lifted out, an augmenting path joins their mates. Either outcome settles
many edges: all those of the cycle, or all those within the barrier at which the search stuck.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import Bytes, Ints, copied, poll
    from cornered.matching.general.blossom import FIELDS, NEXT, NOBODY, ODD, PLACE, Forest

    OPEN, USABLE, UNUSABLE = 0, 1, 2


class CycleSearch:
    def __init__(self, graph: Adjacency, mate: Ints, verdict: Bytes) -> None:
        self.graph = graph  # the unmatched edges, in sorted lists
        # An unusable edge is a loop here, which trees pass over.
        self.live = live = copied(graph.heads_array)
        self.mate = mate
        self.trial = trial = copied(mate)  # equal to `mate` between searches
        self.forest = Forest(Adjacency(graph.size, graph.start_array, live), trial)
        self.verdict = verdict  # by arc; OPEN until it is known

    def _arc(self, tail: int, head: int) -> int:
        low, high = self.graph.start[tail], self.graph.start[tail + 1]
        while high - low > 1:
            middle = low + (high - low) // 2
            low, high = (middle, high) if self.graph.heads[middle] <= head else (low, middle)
        return low

    def _record(self, one: int, other: int, usable: bool) -> None:
        forth, back = self._arc(one, other), self._arc(other, one)
        self.verdict[forth] = self.verdict[back] = USABLE if usable else UNUSABLE
        if not usable:
            self.live[forth], self.live[back] = one, other

    def _rule_out_at(self, vertex: int, one: int, two: int) -> None:
        for arc in range(self.graph.start[vertex], self.graph.start[vertex + 1]):
            other = self.graph.heads[arc]
            if self.forest.label[other] == ODD or other in (one, two):
                self._record(vertex, other, False)

    def _rule_out_barrier(self, tree: int, one: int, other: int) -> None:
        """Each odd vertex of a stuck tree, and each lifted one, must take an odd group, so not another."""
        node = self.forest.nodes[tree + NEXT]
        while node != NOBODY:
            odd = self.trial[self.forest.nodes[node + PLACE]]
            if self.forest.label[odd] == ODD:
                self._rule_out_at(odd, one, other)
            node = self.forest.nodes[node + NEXT]

    def _lift(self, vertex: int) -> None:
        self.trial[vertex], self.trial[self.mate[vertex]] = ABSENT, FREE

    def _restore(self, vertex: int) -> None:
        self.trial[vertex], self.trial[self.mate[vertex]] = self.mate[vertex], vertex

    def _search(self, one: int, other: int, limit: int, both: bool) -> bool:
        """Grow a tree from the mate of `one`, or from both mates, for some steps. Whether that settled it."""
        tree = self.forest._plant(self.mate[one])
        second = self.forest._plant(self.mate[other]) if both else NOBODY
        self.forest._grow(self.forest.steps + limit)
        stuck = not self.forest.waiting
        if self.trial[self.mate[one]] == FREE:
            if stuck:
                self._rule_out_barrier(tree, one, other)
            self.forest._fell(tree)
            if both:
                self.forest._fell(second)
        self.forest.used = FIELDS
        return stuck

    def _settle_edge(self, one: int, other: int) -> None:
        self._lift(one)
        self._lift(other)
        # Two trees meet far sooner than one arrives. But either may be stuck while the other roams.
        limit = 64
        while not (
            self._search(one, other, limit, True)
            or self._search(one, other, limit // 8, False)
            or self._search(other, one, limit // 8, False)
        ):
            limit *= 4
        vertex = self.mate[one]
        self._record(one, other, self.trial[vertex] != FREE)
        while self.trial[vertex] >= 0:  # along the path, and back to the matching
            partner = self.trial[vertex]
            self._record(vertex, partner, True)
            self.trial[vertex], self.trial[partner] = self.mate[vertex], self.mate[partner]
            vertex = self.mate[partner]
        self._restore(one)
        self._restore(other)

    def _settle_vertex(self, vertex: int) -> None:
        """With it lifted out, one whole tree shows which neighbours a maximum matching can spare for it."""
        self._lift(vertex)
        tree = self.forest._plant(self.mate[vertex])
        self.forest._grow(-1)
        for arc in range(self.graph.start[vertex], self.graph.start[vertex + 1]):
            other = self.graph.heads[arc]
            self._record(vertex, other, self.forest.is_spare(other))
        self._rule_out_barrier(tree, vertex, vertex)
        self.forest._fell(tree)
        self._restore(vertex)

    def settle(self, order: Ints) -> None:
        """Give each arc its verdict. `order` lists the vertices that have one."""
        with cython.nogil:
            for index in range(len(order)):
                vertex, before = order[index], self.forest.steps
                for arc in range(self.graph.start[vertex], self.graph.start[vertex + 1]):
                    if self.verdict[arc] != OPEN:
                        continue
                    if self.forest.steps - before > len(order):
                        self._settle_vertex(vertex)
                    else:
                        self._settle_edge(vertex, self.graph.heads[arc])
                if index & 0xFFF == 0xFFF:
                    poll()
