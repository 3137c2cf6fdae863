"""A maximum matching of a reversible board whose counters are all 1, kept maximum through play."""

from __future__ import annotations

from cornered.engine.arena import Arena, all_present
from cornered.engine.matching import CHEQUERED, match_grid, spare_in_sides
from cornered.kernels.adjacency import ABSENT, FREE
from cornered.kernels.arrays import holding, widened
from cornered.kernels.greedy import mated_pairs, unmatched
from cornered.kernels.memory import Bytes, Ints, Longs, copied

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from cornered.engine.counted import CountedPairing
    from cornered.kernels.blossom import Forest

    Pairing: TypeAlias = "UnitPairing | CountedPairing"


class UnitPairing:
    __slots__ = ("_forest", "_spare", "arena", "mate")

    def __init__(self, arena: Arena, mate: Ints | None = None) -> None:
        self.arena = arena
        self._spare: Bytes | None = None
        self._forest: Forest | None = None
        self.mate = unmatched(arena.present) if mate is None else mate
        if mate is None and arena.chequered:
            match_grid(arena.graph, self.mate)
        elif mate is None:
            from cornered.engine.general import match_any  # a four-way maze starts faster without it

            match_any(arena.graph, self.mate)

    def copy(self) -> UnitPairing:
        copy = UnitPairing(self.arena, copied(self.mate))
        copy._spare = self._spare
        return copy

    def spare(self) -> Bytes:
        """Flags for the places that some maximum matching leaves short: the winning starts."""
        if self._spare is None:
            if self.arena.chequered:
                self._spare = spare_in_sides(self.arena.graph, self.mate, CHEQUERED)
            else:
                from cornered.engine.general import spare_in_any

                self._spare = spare_in_any(self.arena.graph, self.mate)
        return self._spare

    def is_short(self, place: int) -> bool:
        return self.mate[place] == FREE

    def first_short(self) -> int:
        """The first place that this matching leaves short, or -1."""
        short = holding(self.mate, FREE, 0, len(self.mate), 1)
        return short[0] if short else -1

    def used_edges(self) -> tuple[Ints, Longs]:
        """The matched edges as flat pairs, and how often each is used."""
        ends = mated_pairs(self.mate)
        return ends, widened(all_present(len(ends) // 2))

    def take(self, place: int, known_needed: bool) -> bool:
        """Spend a unit of the counter. Return whether the place was spare."""
        partner = self.mate[place]
        self.mate[place] = ABSENT
        self._spare = None
        if partner == FREE:
            return True
        self.mate[partner] = FREE
        return not known_needed and self._augment_from(partner)

    def give_back(self, place: int, was_spare: bool) -> None:
        self.mate[place] = FREE
        self._spare = None
        if not was_spare:
            self._augment_from(place)

    def _augment_from(self, place: int) -> bool:
        if self._forest is None:
            from cornered.kernels.blossom import Forest

            self._forest = Forest(self.arena.graph, self.mate)
        return self._forest.augment_from(place)


def maximum_pairing(arena: Arena) -> Pairing:
    if arena.counters is None:
        return UnitPairing(arena)
    from cornered.engine.counted import CountedPairing

    return CountedPairing(arena, arena.counters)
