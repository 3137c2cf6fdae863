"""Sound for any game in which nothing is used up: each start has a length of play, whose parity decides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.core.adjacency import Adjacency
from cornered.core.clock import Clock
from cornered.core.memory import Ints, new_bytes
from cornered.game.linked import LinkedGame
from cornered.game.model import NetworkGame
from cornered.game.verdicts import DRAWN
from cornered.proofs.steps import COMPONENTS, Steps, flags_of
from cornered.solvers.retrograde.lengths import ENDLESS, lengths_of_play, verdicts_of
from cornered.solvers.solver import Solver
from cornered.solvers.strategy import Strategy


def lengths_by_place(game: NetworkGame | LinkedGame) -> Ints:
    if isinstance(game, NetworkGame):
        network = game.network
        return lengths_of_play(network.graph, network.present, network.loops, game.rule.misere)
    offers, leads, counters, junction_of, _ = game.listing
    # An offer that cannot be taken leads to one junction more, which is absent.
    heads = np.where(np.asarray(counters)[np.asarray(offers.heads_array)] > 0, leads, offers.size)
    start = np.append(offers.start_array, np.int32(len(heads)))
    graph = Adjacency(offers.size + 1, start.data, heads.astype(np.int32).data)
    present = memoryview(b"\1" * offers.size + b"\0")
    lengths = lengths_of_play(graph, present, new_bytes(graph.size), game.rule.misere)
    is_open = np.frombuffer(game.openings(), np.bool_)
    return np.where(is_open, np.asarray(lengths)[np.asarray(junction_of)], np.int32(ENDLESS)).data


class RetrogradeSteps(Steps):
    lengths: Ints

    def __init__(self, game: NetworkGame | LinkedGame) -> None:
        lengths, self._openings = lengths_by_place(game), game.openings()
        verdicts = verdicts_of(lengths, memoryview(self._openings), game.rule.misere)
        super().__init__(verdicts, COMPONENTS, lengths)

    def evidence(self) -> dict[str, Any]:
        drawn: NDArray[np.bool_] = np.frombuffer(flags_of(self.verdicts, DRAWN), np.bool_)
        ending = np.flatnonzero(np.frombuffer(self._openings, np.bool_) & ~drawn)
        return {
            "drawn_starts": np.flatnonzero(drawn),
            "places": ending,
            "lengths": np.asarray(self.lengths)[ending],
        }


class RetrogradeSolver(Solver):
    def __init__(self, game: NetworkGame | LinkedGame) -> None:
        self.game, self.steps = game, RetrogradeSteps(game)

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> RetrogradeSteps:
        return self.steps

    def strategy(self) -> Strategy:
        return RetrogradeStrategy(self)


class RetrogradeStrategy(Strategy):
    """Verdicts never change. A winner must hurry, or could go round for ever among winning moves."""

    def __init__(self, solver: RetrogradeSolver) -> None:
        super().__init__(solver.game.state())
        self._steps = solver.steps

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        return [self._steps.verdicts[move] for move in moves]

    def quickest(self, moves: list[int]) -> int:
        return min(moves, key=self._steps.lengths.__getitem__)

    def lasting(self, moves: list[int]) -> int:
        return max(moves, key=self._steps.lengths.__getitem__)
