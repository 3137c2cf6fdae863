"""The solver of directed networks, and the steps of its proof."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cornered.core.clock import Clock
from cornered.core.network import listed_network
from cornered.game.model import NetworkGame
from cornered.game.verdicts import UNKNOWN
from cornered.matching.matcher import maximum_matcher
from cornered.proofs.steps import Steps
from cornered.solvers.components.components import Components
from cornered.solvers.components.strategy import ComponentStrategy
from cornered.solvers.matching import matched_pairs
from cornered.solvers.solver import Solver
from cornered.solvers.strategy import Strategy


class ComponentSteps(Steps):
    def __init__(self, components: Components) -> None:
        self.verdicts, self.methods = bytes(components.verdict), components.methods()
        self.components = components

    def evidence(self) -> dict[str, Any]:
        """The stages, and one matching of all the reversible components and lone places."""
        import numpy as np

        network, stage = self.components.network, np.asarray(self.components.stage)
        staged = (stage > 0) & (np.frombuffer(self.verdicts, np.uint8) != UNKNOWN)
        kept = staged & (np.asarray(self.components.reply) == 0)
        arcs = np.asarray(network.edges(kept.view(np.uint8).data)).reshape(-1, 2)
        inner = listed_network(len(stage), arcs[stage[arcs[:, 0]] == stage[arcs[:, 1]]].ravel().data)
        matcher = maximum_matcher(inner.with_counters((np.asarray(network.copy_counters()) * kept).data))
        return {"places": np.flatnonzero(staged), "stages": stage[staged], **matched_pairs(matcher)}


class ComponentSolver(Solver):
    game: NetworkGame
    _complete: Components | None = None

    def __init__(self, game: NetworkGame) -> None:
        self.game = game

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> ComponentSteps:
        components = Components(self.game.network, clock, starts)
        components.settle(clock, starts)
        if components.close() and starts is None:
            self._complete = components
        return ComponentSteps(components)

    def strategy(self) -> Strategy:
        return ComponentStrategy(self.game.network, self._complete)
