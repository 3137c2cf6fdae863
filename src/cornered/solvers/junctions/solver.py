"""The solver of word chains, and of every rule that has no quicker theory."""

from __future__ import annotations

from _thread import allocate_lock
from collections.abc import Sequence
from typing import Any

from cornered.core.arrays import flagged
from cornered.core.clock import Clock
from cornered.game.model import Game
from cornered.game.verdicts import UNKNOWN
from cornered.proofs.steps import COMPONENTS, SEARCH, Steps, flags_of, with_unknown
from cornered.solvers.junctions.analysis import Analysis
from cornered.solvers.junctions.core import Core
from cornered.solvers.junctions.strategy import JunctionStrategy
from cornered.solvers.search.collection import Collection
from cornered.solvers.search.rounds import settle_all
from cornered.solvers.search.search import Task
from cornered.solvers.solver import Solver

METHOD_OF = bytes(SEARCH if verdict == UNKNOWN else COMPONENTS for verdict in range(256))


class JunctionSolver(Solver):
    collection: Collection

    def __init__(self, game: Game) -> None:
        self.game, self.collection, self.analysis = game, Collection(), Analysis(game)
        self.analysed = self.analysis.verdicts(game.listing.junction_of, game.listing.resource_of)
        self._core: Core | None = None
        self._lock = allocate_lock()

    def core(self) -> Core:
        with self._lock:
            self._core = self._core or Core(self.analysis, self.collection.begin)
            return self._core

    def _search(self, clock: Clock, starts: Sequence[int] | None) -> dict[int, Task]:
        """The tasks of the starts that it proves."""
        listing, tasks = self.game.listing, {}
        places = flagged(memoryview(flags_of(self.analysed, UNKNOWN))) if starts is None else starts
        places = [place for place in places if self.analysed[place] == UNKNOWN]
        if places and (self.collection.has_work or clock.running()):
            core = self.core()
            for place in places:
                start = core.inner(listing.junction_of[place], listing.resource_of[place])
                if task := core.search.start_in_time(*start, clock):
                    tasks[place] = task
            settle_all(list(dict.fromkeys(tasks.values())), clock)
            if starts is None:
                core.search.rest()
        return {place: task for place, task in tasks.items() if task.verdict != UNKNOWN}

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> Steps:
        proved = self._search(clock, starts) if UNKNOWN in self.analysed else {}

        def evidence() -> dict[str, Any]:
            from cornered.solvers.junctions.evidence import junction_evidence

            return junction_evidence(self, proved, starts is None)

        verdicts = bytearray(self.analysed)
        for place, task in proved.items():
            verdicts[place] = task.verdict
        settled = bytes(verdicts)
        methods = with_unknown(self.analysed.translate(METHOD_OF), settled)
        return Steps(settled, methods, None, evidence, stands_alone=True)

    def strategy(self) -> JunctionStrategy:
        return JunctionStrategy(self.analysis, self.core)
