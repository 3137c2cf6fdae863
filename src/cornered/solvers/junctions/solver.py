"""The solver of word chains, and of every rule that has no quicker theory."""

from __future__ import annotations

from _thread import allocate_lock
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cornered.core.arrays import flagged
from cornered.core.clock import Clock
from cornered.game.verdicts import UNKNOWN
from cornered.proofs.steps import COMPONENTS, SEARCH, Steps, flags_of, with_unknown
from cornered.solvers.junctions.analysis import Analysis
from cornered.solvers.junctions.core import Core
from cornered.solvers.junctions.strategy import JunctionStrategy
from cornered.solvers.search.collection import Collection
from cornered.solvers.search.rounds import settle_all
from cornered.solvers.solver import Solver

if TYPE_CHECKING:
    from cornered.game.linked import LinkedGame
    from cornered.game.model import NetworkGame
    from cornered.solvers.search.search import Task

METHOD_OF = bytes(SEARCH if verdict == UNKNOWN else COMPONENTS for verdict in range(256))


class JunctionSteps(Steps):
    stands_alone = True

    def __init__(self, solver: JunctionSolver, searched: dict[int, Task], is_whole: bool) -> None:
        self._solver, self._is_whole = solver, is_whole
        self._proved = {place: task for place, task in searched.items() if task.verdict != UNKNOWN}
        verdicts = bytearray(solver.analysed)
        for place, task in self._proved.items():
            verdicts[place] = task.verdict
        self.verdicts = bytes(verdicts)
        self.methods = with_unknown(solver.analysed.translate(METHOD_OF), self.verdicts)

    def evidence(self) -> dict[str, Any]:
        from cornered.solvers.junctions.evidence import junction_evidence

        return junction_evidence(self._solver, self._proved, self._is_whole)


class JunctionSolver(Solver):
    game: LinkedGame | NetworkGame
    collection: Collection

    def __init__(self, game: LinkedGame | NetworkGame) -> None:
        self.game, self.collection = game, Collection()
        self.analysis = Analysis(game.listing, game.listing.counters, game.rule.misere)
        self._core: Core | None = None
        self._lock = allocate_lock()

    @cached_property
    def analysed(self) -> bytes:
        """The verdicts that need no search."""
        listing, openings = self.game.listing, memoryview(self.game.openings())
        return bytes(self.analysis.verdicts(listing.junction_of, listing.resource_of, openings))

    def core(self) -> Core:
        with self._lock:
            if self._core is None:
                cancels = not self.game.listing.enters_places
                self._core = Core(self.analysis, cancels, self.game.rule.misere, self.collection.begin)
            return self._core

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> JunctionSteps:
        listing, searched = self.game.listing, {}
        places = flagged(memoryview(flags_of(self.analysed, UNKNOWN))) if starts is None else starts
        places = [place for place in places if self.analysed[place] == UNKNOWN]
        if places and (self.collection.has_work or clock.running()):
            core = self.core()
            for place in places:
                start = core.inner(listing.junction_of[place], listing.resource_of[place])
                if task := core.search.start_in_time(*start, clock):
                    searched[place] = task
            settle_all(list(dict.fromkeys(searched.values())), clock)
            if starts is None:
                core.search.rest()
        return JunctionSteps(self, searched, starts is None)

    def strategy(self) -> JunctionStrategy:
        return JunctionStrategy(self.game, self.analysis, self.core)
