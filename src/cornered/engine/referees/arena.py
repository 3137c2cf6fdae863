"""The rule of movement on an arena, shared by the referees of reversible and directed boards."""

from __future__ import annotations

from cornered.engine.arena import Arena
from cornered.engine.referees.base import Referee
from cornered.kernels.arrays import flagged
from cornered.kernels.walker import Walker

# Of the opening moves of a lost game, so many are weighed.
OPENINGS = 64


class ArenaReferee(Referee):
    def __init__(self, arena: Arena) -> None:
        super().__init__()
        self.arena = arena
        self.left = arena.copy_counters()
        self.walker = Walker(arena.graph, arena.loops, self.left)

    def legal(self) -> list[int]:
        return self.walker.moves(self.line[-1]) if self.line else flagged(self.arena.present).tolist()

    def is_legal(self, place: int) -> bool:
        return self.walker.can_move(self.line[-1], place) if self.line else self.left[place] > 0

    def push(self, place: int) -> None:
        self.left[place] -= 1
        self.line.append(place)

    def pop(self) -> None:
        self.left[self.line.pop()] += 1
