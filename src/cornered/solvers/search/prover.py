"""Depth-first proof-number search, on an explicit stack so that it can pause at any step.

For the mover of each position, `proof` estimates the work to show a win and `disproof` a loss; 0 means
that it is shown. A position's proof is its children's least disproof, and its disproof grows with their
proofs. The search always follows the cheapest-looking line, so forcing moves are tried first and deepest.
"""

from __future__ import annotations

import cython

from cornered.core.memory import new_ints, new_longs, new_words

if not cython.compiled:
    from cornered.game.verdicts import LOSING, UNKNOWN, WINNING
    from cornered.solvers.search.positions import MOVER_LOSES, MOVER_WINS, Positions
    from cornered.solvers.search.transpositions import Transpositions

    INFINITE = 0x3FFFFFFF

STACK_BYTES = 1 << 27


class Prover:
    def __init__(self, positions: Positions, table: Transpositions) -> None:
        self.positions = positions
        self.table = table
        slots = min(
            (positions.longest + 1) * positions.widest + 2, STACK_BYTES // (8 * positions.width + 36) + 2
        )
        # A slot holds a position: the root, then the open children of each frame in turn.
        self.keys = new_words(slots * positions.width)
        self.proof = new_ints(slots)
        self.disproof = new_ints(slots)
        # A frame is a position being searched.
        frames = min(slots, positions.longest + 1)
        self.node = new_ints(frames)  # its slot
        self.children = new_ints(frames)  # its first child's slot
        self.offer = new_ints(frames)  # the next of its junction's offers to expand, or -1 when done
        self.proof_limit = new_ints(frames)  # it returns to its parent at either limit
        self.disproof_limit = new_ints(frames)
        self.began = new_longs(frames)  # `expanded` when it was entered
        self.depth = self.used = self.lane = self.fork = self.expanded = 0
        self.overflowed = False  # whether the line grew too long for the stack

    def _assess(self, slot: int, outcome: int) -> None:
        if outcome == MOVER_WINS:
            self.proof[slot], self.disproof[slot] = 0, INFINITE
        elif outcome == MOVER_LOSES:
            self.proof[slot], self.disproof[slot] = INFINITE, 0
        else:
            self.proof[slot], self.disproof[slot] = 1, outcome
            self._recall(slot)

    def _recall(self, slot: int) -> None:
        value = self.table.look_up(self.keys, slot * self.positions.width)
        if value:
            self.proof[slot], self.disproof[slot] = value >> 32, value & INFINITE

    def _descend(self, slot: int, proof_limit: int, disproof_limit: int) -> None:
        outcome = self.positions.load(self.keys, slot * self.positions.width)
        if outcome <= MOVER_LOSES:
            self._assess(slot, outcome)
            return
        frame = self.depth
        self.depth += 1
        self.node[frame] = slot
        self.children[frame] = self.used
        self.offer[frame] = self.positions.offers.start[
            self.positions.junction(self.keys, slot * self.positions.width)
        ]
        self.proof_limit[frame] = min(proof_limit, INFINITE)
        self.disproof_limit[frame] = min(disproof_limit, INFINITE)
        self.began[frame] = self.expanded
        self.expanded += 1

    def _ascend(self) -> None:
        self.depth -= 1
        slot = self.node[self.depth]
        self.used = self.children[self.depth]
        value = self.proof[slot]
        value = value << 32 | self.disproof[slot]
        self.table.store(
            self.keys, slot * self.positions.width, value, self.expanded - self.began[self.depth]
        )

    def _expand_one(self) -> int:
        frame, width = self.depth - 1, self.positions.width
        slot = self.node[frame]
        stop = self.positions.offers.start[self.positions.junction(self.keys, slot * width) + 1]
        offer = self.offer[frame]
        while offer < stop and not self.positions.counts[self.positions.offers.heads[offer]]:
            offer += 1
        if offer == stop:
            self.offer[frame] = -1
            return 0
        self.offer[frame] = offer + 1
        child = self.used
        if child == len(self.proof):
            self.overflowed = True
            return 0
        place = self.positions.offers.heads[offer]
        self._assess(child, self.positions.play(place, self.keys, slot * width, child * width))
        if self.proof[child]:
            self.used += 1
        if not self.disproof[child]:
            self.offer[frame] = -1
        return 0

    def _choose(self) -> None:
        """Sum up the top frame's children, then enter the most promising one or return."""
        frame = self.depth - 1
        slot = self.node[frame]
        unsolved = best = most = 0
        least = second = INFINITE
        for child in range(self.children[frame], self.used):
            most = max(most, self.proof[child])
            unsolved += self.proof[child] > 0
            if self.disproof[child] < least:
                best, least, second = child, self.disproof[child], least
            else:
                second = min(second, self.disproof[child])
        # A sum would count twice the work that children share.
        total = min(most + max(unsolved - 1, 0), INFINITE - 1) if least else INFINITE
        if not least or not total:
            self.positions.learn(self.keys, slot * self.positions.width, not least)
        self.proof[slot], self.disproof[slot] = least, total
        if least >= self.proof_limit[frame] or total >= self.disproof_limit[frame]:
            self._ascend()
        elif self.lane and frame == self.fork:
            # A second worker on one start takes whole siblings of the first worker's line.
            self.fork += unsolved == 1
            for _skip in range(self.lane % unsolved):
                best = best + 1 if best + 1 < self.used else self.children[frame]
                while not self.proof[best]:
                    best = best + 1 if best + 1 < self.used else self.children[frame]
            self._descend(best, INFINITE, INFINITE)
        else:
            # Overstaying the runner-up by a fraction saves swinging between near equals.
            stay = min(self.proof_limit[frame], second + second // 2 + 1)
            self._descend(best, self.disproof_limit[frame] - total + self.proof[best], stay)

    def begin(self, place: int, lane: int) -> int:
        """Turn to the position after entering `place`."""
        with cython.nogil:
            self.depth = self.fork = 0
            self.used = 1
            self.lane = lane
            self.overflowed = False
            self._assess(0, self.positions.open(place, self.keys, 0))
            if self.proof[0] and self.disproof[0]:
                self._descend(0, INFINITE, INFINITE)
        return 0

    def run(self, steps: int) -> int:
        """Search on for about `steps`. Return the verdict on the place entered, or UNKNOWN."""
        stop = self.positions.steps[0] + steps
        with cython.nogil:
            while self.depth and self.positions.steps[0] < stop and not self.overflowed:
                if self.offer[self.depth - 1] >= 0:
                    self._expand_one()
                else:
                    self._choose()
        if not self.disproof[0]:
            return WINNING
        return UNKNOWN if self.proof[0] else LOSING

    def suspend(self) -> int:
        """Leave the estimates along the current line in the table, for a later `begin` to resume from."""
        with cython.nogil:
            while self.depth:
                if self.offer[self.depth - 1] >= 0:
                    self._ascend()
                else:
                    self.proof_limit[self.depth - 1] = 0
                    self._choose()
        return 0
