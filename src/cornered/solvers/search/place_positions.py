"""The positions of any board, for the search. Each position is cut down by components, matching and reach."""

from __future__ import annotations

import cython

from cornered.core.memory import Bytes, Longs, Words, new_bytes, new_ints

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.game.verdicts import FRESH, LOSING, UNKNOWN, WINNING
    from cornered.solvers.components.peeling import Peeling
    from cornered.solvers.components.small import GroupMatcher
    from cornered.solvers.search.positions import MOVER_WINS, Positions


class PlacePositions(Positions):
    """Any board: each place is its own junction, which offers its neighbours and, by a loop, itself."""

    def __init__(
        self, offers: Adjacency, graph: Adjacency, one_way: Adjacency, loops: Bytes, counters: Longs
    ) -> None:
        Positions.__init__(self, offers, counters)
        self.verdict = verdict = new_bytes(graph.size)
        self.stay = stay = new_bytes(graph.size)
        self.peeling = Peeling(graph, verdict, stay)
        self.one_way = one_way  # the arcs that have no reverse
        self.loops = loops
        self.matcher = GroupMatcher(self.peeling)
        self.queue = new_ints(graph.size + 1)

    def open(self, place: int, keys: Words, at: int) -> int:
        for each in range(len(self.counts)):
            self.counts[each] = self.initial[each]
        return self.play(place, keys, at, at)

    def play(self, place: int, keys: Words, parent: int, at: int) -> int:
        self.counts[place] -= 1
        outcome = self._reduce(place, keys, at)
        self.counts[place] += 1
        return outcome

    def _is_matchable(self) -> bool:
        """Whether the component just marked FRESH is reversible, with every counter 1."""
        for index in range(self.peeling.first, self.peeling.stop):
            place = self.peeling.members[index]
            if self.counts[place] != 1:
                return False
            for arc in range(self.one_way.start[place], self.one_way.start[place + 1]):
                if self.verdict[self.one_way.heads[arc]] == FRESH:
                    return False
        return True

    def _reduce(self, token: int, keys: Words, at: int) -> int:
        start, heads = self.offers.start, self.offers.heads
        self.steps[0] += len(self.counts) + len(heads)
        for place in range(len(self.counts)):
            self.verdict[place] = FRESH if self.counts[place] else LOSING
            self.stay[place] = self.loops[place] & ~self.counts[place]
        self.peeling.staged = 0
        for arc in range(start[token], start[token + 1]):
            self.peeling.visit(heads[arc])
        self.peeling.queue_groups()
        while self.peeling.advance():
            self.peeling.mark(FRESH)
            if self._is_matchable():
                self.matcher.match()
            else:
                self.peeling.mark(UNKNOWN)
        for arc in range(start[token], start[token + 1]):
            if self.verdict[heads[arc]] == WINNING:
                return MOVER_WINS
        # Keep the unsettled places that the token can reach through unsettled places.
        self.clear(keys, at, token)
        self.queue[0] = token
        head, tail = 0, 1
        moves = 0
        while head < tail:
            place = self.queue[head]
            for arc in range(start[place], start[place + 1]):
                other = heads[arc]
                if self.verdict[other] == UNKNOWN:
                    self.verdict[other] = LOSING
                    self.write(keys, at, other, self.counts[other])
                    self.queue[tail] = other
                    tail += 1
            if head == 0:
                moves = tail - 1
            head += 1
        return min(moves * moves, 1 << 20)
