"""What retrograde analysis leaves of a game, ready to be searched."""

from __future__ import annotations

from collections.abc import Callable

from cornered.core.memory import Longs, copied, new_ints
from cornered.solvers.junctions.analysis import Analysis
from cornered.solvers.search.cancelling import opposites
from cornered.solvers.search.search import Search, Subgame

MOST_OFFERS = 1 << 17  # to look for opposites among, as that does not watch the clock


class Core:
    """Its methods take the junctions and resources of the whole game."""

    def __init__(self, analysis: Analysis, begin: Callable[[Subgame], Search] = Search) -> None:
        part = analysis.open_part()
        offers, leads, counters, stuck_wins, self._junction, self._resource, self.origins = part
        opposite = new_ints(len(counters), -1)
        if not analysis.game.listing.enters_places and len(leads) <= MOST_OFFERS:
            opposite = opposites(offers, leads, len(counters), analysis.game.rule.misere)
        self.search = begin(Subgame(offers, leads, counters, stuck_wins, opposite))

    def inner(self, junction: int, resource: int) -> tuple[int, int]:
        return self._junction[junction], self._resource[resource] if resource >= 0 else -1

    def counts_after(self, spent: list[int]) -> Longs:
        counts = copied(self.search.subgame.counters)
        for resource in spent:
            if resource >= 0 and self._resource[resource] >= 0:
                counts[self._resource[resource]] -= 1
        return counts
