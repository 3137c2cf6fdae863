"""The Grundy value of each junction from which no cycle can be reached, loops apart. Linear time."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import Bytes, new_ints, poll

    # In place of a value: cannot be entered; reaches a cycle, or is on the path; not yet looked at.
    CLOSED, CYCLIC, UNSEEN = -1, -2, -3


class AcyclicValues:
    def __init__(self, graph: Adjacency, present: Bytes, odd: Bytes) -> None:
        """`odd` flags the junctions at which the token arrives with an odd number of stays left."""
        self.graph = graph
        self.odd = odd
        self.value = self.values = new_ints(graph.size)
        # By value - UNSEEN, the latest stamp that led to it.
        self.seen = new_ints(graph.size + 3 - UNSEEN)
        self.stamp = 0
        self.path = new_ints(graph.size)  # these two by depth
        self.cursor = new_ints(graph.size)
        self._fill(present)

    def _fill(self, present: Bytes) -> None:
        with cython.nogil:
            for junction in range(self.graph.size):
                self.value[junction] = UNSEEN if present[junction] else CLOSED
            for junction in range(self.graph.size - 1, -1, -1):
                if self.value[junction] == UNSEEN:
                    self._visit(junction)

    def _visit(self, root: int) -> None:
        depth = 0
        self.path[0], self.cursor[0], self.value[root] = root, -1, CYCLIC
        while depth >= 0:
            junction, arc = self.path[depth], self.cursor[depth]
            row = junction & self.graph.listed
            stop = self.graph.start[row + 1]
            if self.stamp & 0x3FFFF == 0:
                poll()
            if arc < 0 or arc == stop:
                # The first try reads every move with no branch, and often finds them all settled.
                found = self.value_at(junction, self.odd[junction] != 0)
                if found != UNSEEN:
                    self.value[junction] = found
                    depth -= 1
                    continue
                arc = self.graph.start[row]
            while arc < stop and self.value[self.graph.heads[arc] + junction - row] != UNSEEN:
                arc += 1
            self.cursor[depth] = arc
            if arc < stop:
                depth += 1
                other = self.graph.heads[arc] + junction - row
                self.path[depth], self.cursor[depth], self.value[other] = other, -1, CYCLIC

    def value_at(self, junction: int, is_odd: bool) -> int:
        """From the values that its moves lead to, with an odd or an even number of stays left."""
        self.stamp += 1
        stamp, row = self.stamp, junction & self.graph.listed
        for arc in range(self.graph.start[row], self.graph.start[row + 1]):
            self.seen[self.value[self.graph.heads[arc] + junction - row] - UNSEEN] = stamp
        if self.seen[0] == stamp:
            return UNSEEN
        if self.seen[CYCLIC - UNSEEN] == stamp:
            return CYCLIC
        least = -1
        for _ in range(1 + is_odd):
            least += 1
            while self.seen[least - UNSEEN] == stamp:
                least += 1
        return least
