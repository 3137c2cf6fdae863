"""Play by an analysis for as long as it holds, and by the patterns that the search has learnt."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from cornered.core.clock import Clock
from cornered.core.memory import copied
from cornered.game.verdicts import UNKNOWN, WINNING
from cornered.solvers.junctions.analysis import Analysis
from cornered.solvers.junctions.core import Core
from cornered.solvers.search.position import settle_moves
from cornered.solvers.search.search import Search, Task
from cornered.solvers.strategy import Strategy

if TYPE_CHECKING:
    from cornered.game.linked import LinkedGame
    from cornered.game.model import NetworkGame

UNTOUCHED = 2**31


class Basis(NamedTuple):
    """An analysis that was made after `age` moves. A move's verdict holds if its stage is below the floor."""

    analysis: Analysis
    core: Callable[[], Core]
    age: int


class JunctionStrategy(Strategy):
    def __init__(self, game: LinkedGame | NetworkGame, analysis: Analysis, core: Callable[[], Core]) -> None:
        super().__init__(game.state())
        self._listing, self._misere = game.listing, game.rule.misere
        self._spent: list[int] = []  # by move
        self._first = self._basis = Basis(analysis, core, 0)
        self._floors = [UNTOUCHED]  # for each position since the basis
        self._tasks: dict[tuple[int, int], Task] = {}  # for this position's moves, by their effects

    def _effects(self, moves: list[int]) -> list[tuple[int, int]]:
        """Where each move leads, and what it spends."""
        offers, leads, _, junction_of, resource_of = self._listing
        if not self.line or resource_of[self.line[-1]] >= 0:
            return [(junction_of[move], resource_of[move]) for move in moves]
        first, stop = offers.start_array[self.line[-1] : self.line[-1] + 2]
        edges = dict(zip(leads[first:stop], offers.heads_array[first:stop], strict=True))
        return [(move, edges[move]) for move in moves]

    def _lower_floor(self, place: int, resource: int) -> None:
        analysis, junction = self._basis.analysis, self._listing.junction_of[place]
        is_harmless = resource < 0 or analysis.is_harmless(junction)
        self._floors.append(
            min(self._floors[-1], UNTOUCHED if is_harmless else analysis.stage_array[junction])
        )

    def push(self, place: int) -> None:
        self._spent.append(self._effects([place])[0][1])
        self._lower_floor(place, self._spent[-1])
        self._tasks = {}
        super().push(place)

    def pop(self) -> None:
        super().pop()
        self._spent.pop()
        self._floors.pop()
        self._tasks = {}
        if not self._floors:
            self._basis, self._floors = self._first, [UNTOUCHED]
            for place, resource in zip(self.line, self._spent, strict=True):
                self._lower_floor(place, resource)

    def _rebase(self) -> None:
        counts = copied(self._listing.counters)
        for resource in self._spent:
            if resource >= 0:
                counts[resource] -= 1
        analysis = Analysis(self._listing, counts, self._misere)
        core = cache(partial(Core, analysis, not self._listing.enters_places, self._misere, Search))
        self._basis, self._floors = Basis(analysis, core, len(self.line)), [UNTOUCHED]

    def _known(self, junction: int, resource: int) -> int:
        analysis = self._basis.analysis
        return (
            analysis.verdict(junction, resource)
            if analysis.stage_array[junction] < self._floors[-1]
            else UNKNOWN
        )

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        effects = self._effects(moves)
        verdicts = [self._known(*effect) for effect in effects]
        if UNKNOWN in verdicts and self._floors[-1] != UNTOUCHED and not (until_win and WINNING in verdicts):
            self._rebase()
            verdicts = [self._known(*effect) for effect in effects]
        if UNKNOWN not in verdicts or (until_win and WINNING in verdicts):
            return verdicts
        core, spent = self._basis.core(), self._spent[self._basis.age :]
        counts = core.counts_after(spent)
        asked = [effect for effect, verdict in zip(effects, verdicts, strict=True) if verdict == UNKNOWN]
        for effect in asked:
            if effect not in self._tasks:
                self._tasks[effect] = core.task(counts, *effect) if spent else core.start(*effect)
        settle_moves([self._tasks[effect] for effect in asked], clock, until_win)
        return [
            self._tasks[effect].verdict if verdict == UNKNOWN else verdict
            for effect, verdict in zip(effects, verdicts, strict=True)
        ]

    def _lengths(self, moves: list[int]) -> list[int]:
        lengths = self._basis.analysis.length_array
        return [
            self._tasks[effect].length if effect in self._tasks else lengths[effect[0]]
            for effect in self._effects(moves)
        ]

    def quickest(self, moves: list[int]) -> int:
        lengths = self._lengths(moves)
        return moves[lengths.index(min(lengths))]

    def lasting(self, moves: list[int]) -> int:
        lengths = self._lengths(moves)
        return moves[lengths.index(max(lengths))]

    def promising_first(self, moves: list[int]) -> list[int]:
        tasks = dict(zip(moves, map(self._tasks.get, self._effects(moves)), strict=True))
        return sorted(moves, key=lambda move: -task.promise if (task := tasks[move]) else 0)
