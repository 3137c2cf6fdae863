"""The solver of directed networks, and the steps of its proof."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cornered.core.clock import Clock
from cornered.game.model import NetworkGame
from cornered.proofs.steps import Steps
from cornered.solvers.components.components import Components
from cornered.solvers.components.strategy import ComponentStrategy
from cornered.solvers.search.collection import Collection
from cornered.solvers.solver import Solver
from cornered.solvers.strategy import Strategy

WORTH_RENUMBERING = 1 << 16  # arcs, past which a network outgrows the nearest caches


class ComponentSteps(Steps):
    def __init__(self, findings: tuple[bytes, bytes], components: Callable[[], Components]) -> None:
        self.verdicts, self.methods = findings
        self.components = components

    def evidence(self) -> dict[str, Any]:
        from cornered.solvers.components.evidence import component_evidence

        return component_evidence(self.components(), self.verdicts)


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

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> ComponentSteps:
        graph = self.game.network.graph
        if self._components is None and graph.listed and graph.start_array[graph.size] > WORTH_RENUMBERING:
            from cornered.solvers.components.renumbering import renumbered_findings

            if findings := renumbered_findings(self.game.network, clock):
                return ComponentSteps(findings, lambda: self.settled(Clock()))
        components = self.settled(clock, starts)
        return ComponentSteps(components.findings(), lambda: components)

    def strategy(self) -> Strategy:
        components = self._components
        return ComponentStrategy(
            self.game.network, components if components and components.can_resume(Clock(0)) else None
        )
