"""What mazes and graphs share: they are solved and played on an arena."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cornered.boards.base import Board
from cornered.boards.places import Place, Places
from cornered.engine.arena import Arena
from cornered.engine.clock import Clock
from cornered.engine.verdicts import MATCHING, Verdicts

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from cornered.engine.directed import DirectedSolver
    from cornered.engine.pairing import Pairing
    from cornered.engine.referees.base import Referee


class Network(Board[Place]):
    arena: Arena
    _pairing: Pairing | None = None
    _solver: DirectedSolver | None = None  # kept only when it has settled everything

    @property
    def directed(self) -> bool:
        """Whether moves may be one-way."""
        return self.arena.directed

    @property
    def counters(self) -> NDArray[np.int64] | None:
        """A copy of the counters, in the board's shape; or None if all are 1."""
        if self.arena.counters is None and bytes(self.arena.present) == self._exists:
            return None
        import numpy as np

        return self.naming.shaped(np.asarray(self.arena.copy_counters(), np.int64))

    def openings(self) -> Places[Place]:
        return Places(self.naming, bytes(self.arena.present))

    def pairing(self) -> Pairing:
        """The maximum matching behind an undirected board's answer. Do not change it."""
        if self._pairing is None:
            from cornered.engine.pairing import maximum_pairing

            self._pairing = maximum_pairing(self.arena)
        return self._pairing

    def _solve(self, clock: Clock) -> Verdicts:
        if not self.arena.directed:
            return Verdicts.from_flags(self.pairing().spare(), MATCHING)
        from cornered.engine.directed import DirectedSolver

        solver = DirectedSolver(self.arena, clock)
        solver.settle(clock)
        if solver.close():
            self._solver = solver
        return Verdicts(bytes(solver.verdict), solver.methods())

    def referee(self) -> Referee:
        if self.arena.directed:
            from cornered.engine.referees.directed import DirectedReferee

            return DirectedReferee(self.arena, self._solver)
        from cornered.engine.referees.paired import PairedReferee

        return PairedReferee(self.pairing())
