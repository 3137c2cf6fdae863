"""The solver of directed networks, and the steps of its proof."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cornered.core.clock import Clock
from cornered.game.model import NetworkGame
from cornered.proofs.steps import Steps
from cornered.solvers.components.components import Components
from cornered.solvers.components.strategy import ComponentStrategy
from cornered.solvers.search.collection import Collection
from cornered.solvers.solver import Solver
from cornered.solvers.strategy import Strategy


class ComponentSteps(Steps):
    def __init__(self, components: Components) -> None:
        self.verdicts, self.methods = components.findings()
        self.components = components

    def evidence(self) -> dict[str, Any]:
        from cornered.solvers.components.evidence import component_evidence

        return component_evidence(self.components, self.verdicts)


class ComponentSolver(Solver):
    game: NetworkGame
    collection: Collection

    def __init__(self, game: NetworkGame) -> None:
        self.game, self.collection = game, Collection()
        self._components: Components | None = None

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> ComponentSteps:
        components = self._components
        if components is None or not components.can_resume(clock):
            components = self._components = Components(self.game.network, clock, collection=self.collection)
        components.settle(clock, starts)
        return ComponentSteps(components)

    def strategy(self) -> Strategy:
        components = self._components
        return ComponentStrategy(
            self.game.network, components if components and components.can_resume(Clock(0)) else None
        )
