"""Search a b-matching for augmenting paths with the ordinary blossom search, whatever its counters.

A shortest alternating walk passes a place at most twice and undoes an edge at most twice. So two units
of everything are enough, and this graph of linear size has the same alternating paths:

- a place has up to two lanes, each an outer node matched to an inner node;
- outer nodes are joined along every edge;
- inner nodes are joined to a free node for each unit of slack, and to one end of a matched pair of nodes
  for each use of an edge.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Bytes, Ints, Longs, new_bytes, new_ints

if not cython.compiled:
    from cornered.core.adjacency import FREE, Adjacency
    from cornered.core.memory import poll

    AS_EVEN, AS_ODD = 1, 2


def alternating_reach(arcs: Adjacency, ends: Ints, times: Longs, slack: Longs) -> tuple[Bytes, bool]:
    """How alternating walks from slack reach each place, and whether any place is reached both ways.

    If none is, the matching is maximum and the even places are the spare ones.
    """
    reached = reached_array = new_bytes(arcs.size)
    queue = new_ints(2 * arcs.size)
    head = tail = 0
    both = False
    with cython.nogil:
        for place in range(arcs.size):
            if slack[place]:
                reached[place] = AS_EVEN
                queue[tail] = 2 * place
                tail += 1
        while head < tail:
            place, odd = queue[head] >> 1, queue[head] & 1
            head += 1
            kind = AS_EVEN if odd else AS_ODD
            for slot in range(arcs.start[place], arcs.start[place + 1]):
                arc = arcs.heads[slot]
                other = ends[arc ^ 1]
                if (times[arc >> 1] or not odd) and not reached[other] & kind:
                    both |= reached[other] != 0
                    reached[other] |= kind
                    queue[tail] = 2 * other + 1 - odd
                    tail += 1
            if head & 0xFFFFF == 0:
                poll()
    return reached_array, both


class Gadget:
    def __init__(self, ends: Ints, times: Longs, slack: Longs, counters: Longs, reached: Bytes) -> None:
        self.ends = ends
        self.times = times
        self.slack = slack
        self.lanes = new_bytes(len(slack))
        # Lane i of place p is the nodes first[p] + 2i (outer) and + 2i + 1 (inner). Free nodes follow.
        self.first = new_ints(len(slack) + 1)
        self.size = self.edge_count = self.filled = 0
        self._count(counters, reached)

    def _count(self, counters: Longs, reached: Bytes) -> None:
        size = count = 0
        for place in range(len(counters)):
            self.lanes[place] = min(counters[place], 2) if reached[place] else 0
            size += 2 * self.lanes[place] + min(self.slack[place], 2)
            count += self.lanes[place] * (1 + min(self.slack[place], 2))
            self.first[place + 1] = size
        for edge in range(len(self.times)):
            one, other = self.lanes[self.ends[2 * edge]], self.lanes[self.ends[2 * edge + 1]]
            size += 2 * self._kept(edge)
            count += one * other + self._kept(edge) * (1 + one + other)
        self.size, self.edge_count = size, count

    def _kept(self, edge: int) -> int:
        """The uses of an edge that the gadget can undo."""
        if self.lanes[self.ends[2 * edge]] and self.lanes[self.ends[2 * edge + 1]]:
            return min(self.times[edge], 2)
        return 0

    def _join(self, one: int, other: int, matched: bool) -> None:
        self.pairs[self.filled], self.pairs[self.filled + 1] = one, other
        self.filled += 2
        if matched:
            self.mate[one], self.mate[other] = other, one

    def _enter(self, node: int, place: int) -> None:
        for lane in range(self.lanes[place]):
            self._join(node, self.first[place] + 2 * lane + 1, False)

    def build(self) -> tuple[Ints, Ints]:
        """The gadget's edges, and its mate array for the caller to make maximum."""
        self.pairs = pairs = new_ints(2 * self.edge_count)
        self.mate = mate = new_ints(self.size, FREE)
        with cython.nogil:
            for place in range(len(self.slack)):
                for lane in range(self.lanes[place]):
                    self._join(self.first[place] + 2 * lane, self.first[place] + 2 * lane + 1, True)
                for node in range(self.first[place] + 2 * self.lanes[place], self.first[place + 1]):
                    self._enter(node, place)
            node = self.first[len(self.slack)]
            for edge in range(len(self.times)):
                one, other = self.ends[2 * edge], self.ends[2 * edge + 1]
                for lane in range(self.lanes[one]):
                    for facing in range(self.lanes[other]):
                        self._join(self.first[one] + 2 * lane, self.first[other] + 2 * facing, False)
                for _use in range(self._kept(edge)):
                    self._join(node, node + 1, True)
                    self._enter(node, one)
                    self._enter(node + 1, other)
                    node += 2
                if edge & 0xFFFFF == 0xFFFFF:
                    poll()
        return pairs, mate

    def apply(self) -> int:
        """Carry the gadget's matching back to the b-matching. Return the pairs gained."""
        gain = 0
        node = self.first[len(self.slack)]
        with cython.nogil:
            for edge in range(len(self.times)):
                one, other = self.ends[2 * edge], self.ends[2 * edge + 1]
                change = 0
                for lane in range(self.lanes[one] if one != other else self.lanes[one] // 2):
                    for facing in range(self.lanes[other]):
                        change += self.mate[self.first[one] + 2 * lane] == self.first[other] + 2 * facing
                for _use in range(self._kept(edge)):
                    change -= self.mate[node] != node + 1
                    node += 2
                self.times[edge] += change
                self.slack[one] -= change
                self.slack[other] -= change
                gain += change
        return gain

    def spare_places(self, spare_nodes: Bytes) -> Bytes:
        spare = spare_array = new_bytes(len(self.slack))
        for place in range(len(self.slack)):
            spare[place] = self.lanes[place] and spare_nodes[self.first[place]]
        return spare_array
