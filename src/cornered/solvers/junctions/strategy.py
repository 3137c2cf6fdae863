"""Play by an analysis for as long as it holds, and by the patterns that the search has learnt."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from cornered.core.clock import Clock
from cornered.core.memory import copied
from cornered.game.verdicts import UNKNOWN
from cornered.solvers.junctions.analysis import Analysis
from cornered.solvers.junctions.core import Core
from cornered.solvers.search.search import Task
from cornered.solvers.search.strategy import UNTOUCHED, SearchingStrategy, are_enough

Effects = dict[int, tuple[int, int]]  # by move: where it leads, and what it spends


class Basis(NamedTuple):
    """An analysis that was made after `age` moves. A move's verdict holds if its stage is below the floor."""

    analysis: Analysis
    core: Callable[[], Core]
    age: int


class JunctionStrategy(SearchingStrategy):
    def __init__(self, analysis: Analysis, core: Callable[[], Core]) -> None:
        super().__init__(analysis.game.state())
        self._listing = analysis.game.listing
        self._spent: list[int] = []  # by move
        self._first = self._basis = Basis(analysis, core, 0)
        self._floors = [UNTOUCHED]  # for each position since the basis

    def _effects(self, moves: list[int]) -> Effects:
        offers, leads, _, junction_of, resource_of = self._listing
        if not self.line or resource_of[self.line[-1]] >= 0:
            return {move: (junction_of[move], resource_of[move]) for move in moves}
        first, stop = offers.start_array[self.line[-1] : self.line[-1] + 2]
        edges = dict(zip(leads[first:stop], offers.heads_array[first:stop], strict=True))
        return {move: (move, edges[move]) for move in moves}

    def _lower_floor(self, place: int, resource: int) -> None:
        analysis, junction = self._basis.analysis, self._listing.junction_of[place]
        is_harmless = resource < 0 or analysis.is_harmless(junction)
        floor = UNTOUCHED if is_harmless else analysis.stage_array[junction]
        self._floors.append(min(self._floors[-1], floor))

    def push(self, place: int) -> None:
        self._spent.append(self._effects([place])[place][1])
        self._lower_floor(place, self._spent[-1])
        super().push(place)

    def pop(self) -> None:
        super().pop()
        self._spent.pop()
        self._floors.pop()
        if not self._floors:
            self._basis, self._floors = self._first, [UNTOUCHED]
            for place, resource in zip(self.line, self._spent, strict=True):
                self._lower_floor(place, resource)

    def _rebase(self) -> None:
        counts = copied(self._listing.counters)
        for resource in self._spent:
            if resource >= 0:
                counts[resource] -= 1
        analysis = Analysis(self._basis.analysis.game, counts)
        self._basis = Basis(analysis, cache(partial(Core, analysis)), len(self.line))
        self._floors = [UNTOUCHED]

    def _known(self, effects: Effects) -> list[int]:
        analysis, floor = self._basis.analysis, self._floors[-1]
        verdict, stage = analysis.verdict, analysis.stage_array
        return [verdict(lead, spent) if stage[lead] < floor else UNKNOWN for lead, spent in effects.values()]

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        effects = self._effects(moves)
        if not are_enough(verdicts := self._known(effects), until_win) and self._floors[-1] != UNTOUCHED:
            self._rebase()
            verdicts = self._known(effects)
        if are_enough(verdicts, until_win):
            return verdicts
        core, spent = self._basis.core(), self._spent[self._basis.age :]
        # Moves with one effect share a task.
        task = cache(partial(Task, core.search, core.counts_after(spent))) if spent else core.search.start
        known = dict(zip(moves, verdicts, strict=True))
        return self._searched(known, lambda move: task(*core.inner(*effects[move])), clock, until_win)

    def _length(self, move: int) -> int:
        task = self._tasks.get(move)
        return task.length if task else self._basis.analysis.length_array[self._listing.junction_of[move]]

    def quickest(self, moves: list[int]) -> int:
        return min(moves, key=self._length)

    def lasting(self, moves: list[int]) -> int:
        return max(moves, key=self._length)
