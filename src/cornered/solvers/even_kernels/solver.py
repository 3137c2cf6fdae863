"""Sound for an undirected network whose moves are used up. What is not bipartite goes to the search."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from cornered.core.clock import Clock
from cornered.game.model import NetworkGame
from cornered.game.verdicts import LOSING, WINNING
from cornered.matching.general.sides import MIXED
from cornered.proofs.steps import KERNELS, Steps
from cornered.solvers.even_kernels.edges import graph_of, sides_of
from cornered.solvers.even_kernels.elimination import Elimination
from cornered.solvers.even_kernels.strategy import KernelStrategy
from cornered.solvers.solver import Solver
from cornered.solvers.strategy import Strategy

if TYPE_CHECKING:
    from cornered.solvers.junctions.solver import JunctionSolver


def searching_solver(game: NetworkGame) -> JunctionSolver:
    from cornered.solvers.junctions.solver import JunctionSolver  # A bipartite board never loads the search.

    return JunctionSolver(game)


class KernelSteps(Steps):
    stands_alone = True

    def __init__(self, solver: KernelSolver, rest: Steps | None) -> None:
        """`rest` has the verdicts on the components with an odd cycle, if there are any."""
        self._solver, self._rest = solver, rest
        verdicts = np.where(solver.winning, np.uint8(WINNING), np.uint8(LOSING))
        super().__init__(verdicts.tobytes(), KERNELS)
        if rest:
            mixed = solver.sides == MIXED
            methods = rest.methods if isinstance(rest.methods, int) else np.frombuffer(rest.methods, np.uint8)
            self.verdicts = np.where(mixed, np.frombuffer(rest.verdicts, np.uint8), verdicts).tobytes()
            self.methods = np.where(mixed, methods, KERNELS).astype(np.uint8).tobytes()

    def evidence(self) -> dict[str, Any]:
        from cornered.solvers.even_kernels.evidence import kernel_evidence

        solver = self._solver
        places = np.flatnonzero(solver.is_open & (solver.sides != MIXED))
        edges = np.searchsorted(places, solver.edges).astype(np.int32)
        own = {"sided": places, "sides": solver.sides[places].astype(np.int64) % 2}
        return (
            (self._rest.evidence() if self._rest else {})
            | own
            | kernel_evidence(edges, solver.winning[places])
        )


class KernelSolver(Solver):
    game: NetworkGame

    def __init__(self, game: NetworkGame, edges: NDArray[np.int32], sides: NDArray[np.uint8]) -> None:
        self.game, self.edges, self.sides = game, edges, sides  # the edges of the bipartite components alone
        self.is_open = np.frombuffer(game.openings(), np.bool_)
        self.rest = searching_solver(game) if MIXED in sides else None
        self.collection = self.rest.collection if self.rest else None

    def eliminated(self) -> Elimination:
        return Elimination(graph_of(len(self.sides), self.edges))

    @cached_property
    def winning(self) -> NDArray[np.bool_]:
        """Among the bipartite components."""
        held = np.frombuffer(self.eliminated().support(), np.bool_)
        return np.asarray(held & self.is_open & (self.sides != MIXED))

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> KernelSteps:
        if not self.rest:
            return KernelSteps(self, None)
        asked = np.arange(len(self.sides)) if starts is None else np.array(starts, np.int64)
        return KernelSteps(self, self.rest.solve(clock, asked[self.sides[asked] == MIXED].tolist()))

    def strategy(self) -> Strategy:
        return KernelStrategy(self)


def kernel_solver(game: NetworkGame) -> KernelSolver | JunctionSolver:
    """Where no edge is in a bipartite component, the search has the whole board."""
    edges = np.asarray(game.pairs()).reshape(-1, 2)
    sides = sides_of(game.network.graph.size, edges)
    if MIXED in sides:
        edges = edges[sides[edges[:, 0]] != MIXED]
        if not len(edges):
            return searching_solver(game)
    return KernelSolver(game, edges, sides)
