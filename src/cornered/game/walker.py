"""The moves open to a token, and in a lost position the one that lasts longest within a fixed effort.

The longest defence is a longest path, which is NP-hard to find. So each move gets a short depth-first
walk, in which the winner makes its known reply.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Bytes, Ints, Longs, new_ints

if not cython.compiled:
    from cornered.core.adjacency import Adjacency

    EFFORT = 48


class Walker:
    def __init__(self, graph: Adjacency, loops: Bytes, left: Longs) -> None:
        self.graph = graph
        self.loops = loops
        self.left = left  # the counters as they stand, which a walk borrows and puts back
        self.reply_array: Ints | None = None
        self.origin = -1
        self.line = new_ints(EFFORT + 1)
        self.cursor = new_ints(EFFORT + 1)

    def _option(self, place: int, index: int) -> int:
        """Where the index-th arc of a place leads, its loop last; or -1 when there are no more."""
        row = place & self.graph.listed
        arc = self.graph.start[row] + index
        if arc < self.graph.start[row + 1]:
            return self.graph.heads[arc] + place - row
        return place if arc == self.graph.start[row + 1] and self.loops[place] else -1

    def moves(self, place: int) -> list[int]:
        """Each legal move once, in order."""
        moves = []
        index, last, ordered = 0, -1, True
        while (other := self._option(place, index)) >= 0:
            if self.left[other]:
                moves.append(other)
                ordered &= last < other
                last = other
            index += 1
        return moves if ordered else sorted(set(moves))

    def can_move(self, place: int, target: int) -> bool:
        index = 0
        while (other := self._option(place, index)) >= 0 and other != target:
            index += 1
        return other >= 0 and self.left[target] > 0

    def _reply(self, place: int) -> int:
        reply = self.reply[place] - self.origin if self.origin >= 0 else -1
        return reply if reply >= 0 and self.left[reply] else -1

    def _length(self, first: int) -> int:
        depth, deepest, effort = -1, 0, 0
        found = first
        while found >= 0 or depth >= 0:
            if found >= 0:
                depth += 1
                effort += 1
                deepest = max(deepest, depth)
                self.left[found] -= 1
                self.line[depth], self.cursor[depth] = found, 0
            place = self.line[depth]
            found = -1
            if effort < EFFORT and depth % 2 == 0 and self._reply(place) >= 0:
                found = -1 if self.cursor[depth] else self._reply(place)
                self.cursor[depth] = 1
            elif effort < EFFORT:
                while True:
                    found = self._option(place, self.cursor[depth])
                    self.cursor[depth] += 1
                    if found < 0 or self.left[found]:
                        break
            if found < 0:
                self.left[place] += 1
                depth -= 1
        return deepest

    def longest_lasting(self, moves: list[int], reply: Ints | None, origin: int) -> int:
        """`reply` less `origin` is the winner's answer at each place, and negative where none is known."""
        if reply is not None and reply is not self.reply_array:
            self.reply = self.reply_array = reply
        self.origin = -1 if reply is None else origin
        best = longest = -1
        for move in moves:
            length = self._length(move) if len(moves) > 1 else 0
            if length > longest:
                best, longest = move, length
            if longest == EFFORT - 1:
                break
        return best
