"""What retrograde analysis leaves of a game, ready to be searched."""

from __future__ import annotations

from collections.abc import Callable

from cornered.core.memory import Longs, copied, new_ints
from cornered.solvers.junctions.analysis import Analysis
from cornered.solvers.search.cancelling import opposites
from cornered.solvers.search.search import Search, Subgame, Task

MOST_OFFERS = 1 << 17  # to look for opposites among, as that does not watch the clock


class Core:
    """Its methods take the junctions and resources of the whole game."""

    def __init__(
        self, analysis: Analysis, cancels: bool, misere: bool, begin: Callable[[Subgame], Search]
    ) -> None:
        offers, leads, counters, stuck_wins, self._junction, self._resource, self.origins = (
            analysis.open_part()
        )
        resources = len(counters)
        opposite = (
            opposites(offers, leads, resources, misere)
            if cancels and len(leads) <= MOST_OFFERS
            else new_ints(resources, -1)
        )
        self.search = begin(Subgame(offers, leads, counters, stuck_wins, opposite))

    def inner(self, junction: int, resource: int) -> tuple[int, int]:
        return self._junction[junction], self._resource[resource] if resource >= 0 else -1

    def start(self, junction: int, resource: int) -> Task:
        return self.search.start(*self.inner(junction, resource))

    def counts_after(self, spent: list[int]) -> Longs:
        counts = copied(self.search.subgame.counters)
        for resource in spent:
            if resource >= 0 and self._resource[resource] >= 0:
                counts[self._resource[resource]] -= 1
        return counts

    def task(self, counts: Longs, junction: int, resource: int) -> Task:
        return Task(self.search, counts, *self.inner(junction, resource))
