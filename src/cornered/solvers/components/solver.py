"""The solver of directed networks, and the steps of its proof."""

from __future__ import annotations

from collections.abc import Sequence

from cornered.core.clock import Clock
from cornered.game.model import NetworkGame
from cornered.proofs.steps import Steps
from cornered.solvers.components.components import Components
from cornered.solvers.components.strategy import ComponentStrategy
from cornered.solvers.search.collection import Collection
from cornered.solvers.solver import Solver
from cornered.solvers.strategy import Strategy

WORTH_RENUMBERING = 1 << 16  # arcs, past which a network outgrows the nearest caches


class ComponentSolver(Solver):
    game: NetworkGame
    collection: Collection

    def __init__(self, game: NetworkGame) -> None:
        self.game, self.collection = game, Collection()
        self._components: Components | None = None

    def settled(self, clock: Clock, starts: Sequence[int] | None = None) -> Components:
        components = self._components
        if components is None or not components.can_resume(clock):
            components = self._components = Components(self.game.network, clock, collection=self.collection)
        components.settle(clock, starts)
        return components

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> Steps:
        graph = self.game.network.graph
        if self._components is None and graph.listed and graph.start_array[graph.size] > WORTH_RENUMBERING:
            from cornered.solvers.components.renumbering import renumbered_findings

            if found := renumbered_findings(self.game.network, clock):
                return Steps(*found, None, lambda: self.settled(Clock()).evidence(found[0]))
        components = self.settled(clock, starts)
        verdicts, methods = components.findings()
        return Steps(verdicts, methods, None, lambda: components.evidence(verdicts))

    def strategy(self) -> Strategy:
        solved = self._components if self._components and self._components.can_resume(Clock(0)) else None
        return ComponentStrategy(self.game.network, solved)
