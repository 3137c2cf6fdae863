"""The rule of movement on a network, shared by the referees of reversible and directed boards."""

from __future__ import annotations

from cornered.core.arrays import flagged
from cornered.core.network import Network
from cornered.game.walker import Walker
from cornered.solvers.strategy import Referee

# Of the opening moves of a lost game, so many are weighed.
OPENINGS = 64


class ArenaReferee(Referee):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self.left = network.copy_counters()
        self.walker = Walker(network.graph, network.loops, self.left)

    def legal(self) -> list[int]:
        return self.walker.moves(self.line[-1]) if self.line else flagged(self.network.present).tolist()

    def is_legal(self, place: int) -> bool:
        return self.walker.can_move(self.line[-1], place) if self.line else self.left[place] > 0

    def push(self, place: int) -> None:
        self.left[place] -= 1
        self.line.append(place)

    def pop(self) -> None:
        self.left[self.line.pop()] += 1
