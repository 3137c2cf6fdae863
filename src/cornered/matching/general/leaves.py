"""Karp and Sipser's start: a place with one free neighbour may as well take it, so those go first.

It costs several times the plain greedy pass, but leaves few paths to find in a sparse graph.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import FREE, Adjacency
    from cornered.core.memory import Ints, new_bytes, poll, scratch_ints
    from cornered.matching.frontier import fetch_lists

    MANY, BATCH = 255, 16


class Leaves:
    """For a listed graph."""

    def __init__(self, graph: Adjacency, mate: Ints) -> None:
        self.graph = graph
        self.mate = mate
        self.degree = new_bytes(graph.size)  # the free neighbours of a free place, up to MANY; else 0
        self.queue = scratch_ints(graph.size + 1)  # the places whose degree has been 1
        self.batch = scratch_ints(2 * BATCH)  # the places just matched
        self.head = self.tail = self.taken = self.fetched = 0

    def _take(self, place: int) -> None:
        if not self.degree[place]:
            return
        for arc in range(self.graph.start[place], self.graph.start[place + 1]):
            other = self.graph.heads[arc]
            if self.degree[other]:
                self.mate[place], self.mate[other] = other, place
                self.degree[place] = self.degree[other] = 0
                self.batch[self.taken], self.batch[self.taken + 1] = place, other
                self.taken += 2
                return

    def _lower_neighbours(self) -> None:
        self.fetched ^= fetch_lists(self.graph, self.batch, 0, self.taken)
        for index in range(self.taken):
            place = self.batch[index]
            for arc in range(self.graph.start[place], self.graph.start[place + 1]):
                other = self.graph.heads[arc]
                degree = self.degree[other]
                self.degree[other] = degree - (0 < degree < MANY)
                self.queue[self.tail] = other
                self.tail += degree == 2
        self.taken = 0

    def match(self) -> bool:
        """Does nothing, and returns False, if the graph has hardly any leaves."""
        with cython.nogil:
            for place in range(self.graph.size):
                if self.mate[place] == FREE:
                    self.degree[place] = min(self.graph.start[place + 1] - self.graph.start[place], MANY)
                    self.queue[self.tail] = place
                    self.tail += self.degree[place] == 1
            leafy = self.tail > self.graph.size >> 10
            place = 0 if leafy else self.graph.size
            while place < self.graph.size:
                if self.head < self.tail:
                    stop = min(self.head + BATCH, self.tail)
                    self.fetched ^= fetch_lists(self.graph, self.queue, self.head, stop)
                    for index in range(self.head, stop):
                        self._take(self.queue[index])
                    if (self.head ^ stop) >> 18:
                        poll()
                    self.head = stop
                else:
                    self._take(place)
                    place += 1
                    if place & 0x3FFFF == 0:
                        poll()
                self._lower_neighbours()
        return leafy
