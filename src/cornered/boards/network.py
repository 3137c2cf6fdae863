"""What mazes and graphs share: they are solved and played on a network."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cornered.boards.base import Board
from cornered.core.clock import Clock
from cornered.core.network import Network
from cornered.core.places import Place, Places
from cornered.solvers.verdicts import MATCHING, Verdicts

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from cornered.matching.matcher import Matcher
    from cornered.solvers.components.solver import ComponentSolver
    from cornered.solvers.strategy import Referee


class NetworkBoard(Board[Place]):
    _network: Network
    _matcher: Matcher | None = None
    _solver: ComponentSolver | None = None  # kept only when it has settled everything

    @property
    def directed(self) -> bool:
        """Whether moves may be one-way."""
        return self._network.directed

    @property
    def counters(self) -> NDArray[np.int64] | None:
        """A copy of the counters, in the board's shape; or None if all are 1."""
        if self._network.counters is None and bytes(self._network.present) == self._exists:
            return None
        import numpy as np

        return self._naming.shaped(np.asarray(self._network.copy_counters(), np.int64))

    def openings(self) -> Places[Place]:
        return Places(self._naming, bytes(self._network.present))

    def matcher(self) -> Matcher:
        """The maximum matching behind an undirected board's answer. Do not change it."""
        if self._matcher is None:
            from cornered.matching.matcher import maximum_matcher

            self._matcher = maximum_matcher(self._network)
        return self._matcher

    def _solve(self, clock: Clock) -> Verdicts:
        if not self._network.directed:
            return Verdicts.from_flags(self.matcher().spare(), MATCHING)
        from cornered.solvers.components.solver import ComponentSolver

        solver = ComponentSolver(self._network, clock)
        solver.settle(clock)
        if solver.close():
            self._solver = solver
        return Verdicts(bytes(solver.verdict), solver.methods())

    def referee(self) -> Referee:
        if self._network.directed:
            from cornered.solvers.components.strategy import DirectedReferee

            return DirectedReferee(self._network, self._solver)
        from cornered.solvers.matching import PairedReferee

        return PairedReferee(self.matcher())
