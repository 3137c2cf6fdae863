"""Retrograde analysis of a whole listed game, and the part that it leaves open. Linear time."""

from __future__ import annotations

import cython

from cornered.game.model import Game

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import Bytes, Ints, Longs, new_bytes, new_ints, new_longs, scratch_ints
    from cornered.game.verdicts import LOSING, UNKNOWN, WINNING
    from cornered.solvers.search.retrograde import LOSES, OPEN, WINS, Retrograde
    from cornered.solvers.search.state import SearchState


class Analysis:
    def __init__(self, game: Game, counts: Longs | None = None) -> None:
        self.game, listing, self.misere = game, game.listing, game.rule.misere
        self.offers, self.leads = listing.offers, listing.leads
        self.counts = listing.counters if counts is None else counts
        size = self.offers.size
        self.stage = self.stage_array = new_ints(size)  # the order of settling, from 1; or 0
        self.length = self.length_array = new_ints(size)  # the moves left, as far as this can tell
        self.loops = new_ints(size)  # how often the token may stay, up to a limit
        self.stays = new_bytes(size)  # whether the parity of that decides
        self.is_loop = new_bytes(len(self.counts))  # by resource: a loop that only its own junction offers
        self._measure(Retrograde(self._with_loops_joined(listing.leads, listing.enters_places)))

    def _with_loops_joined(self, leads: Ints, enters_places: bool) -> SearchState:
        """The game with one new resource for the parity of each junction's loops, and one that is spent.

        Entering a place takes one from its own loop. Other loops that several junctions offer have a
        parity that depends on the way in, so they stay as they are, and keep their junction open.
        """
        size, resources = self.offers.size, len(self.counts)
        makers = new_ints(resources)
        for offer in range(len(self.leads)):
            makers[self.offers.heads[offer]] += 1
        spends = spend_array = scratch_ints(len(self.leads))
        left = left_array = new_longs(resources + size + 1)
        left[:resources] = self.counts
        for junction in range(size):
            first = True
            for offer in range(self.offers.start[junction], self.offers.start[junction + 1]):
                spends[offer] = resource = self.offers.heads[offer]
                if self.leads[offer] == junction and (enters_places or makers[resource] == 1):
                    stays = max(self.counts[resource] - enters_places, 0)
                    left[resources + junction] ^= stays & 1
                    self.loops[junction] = min(self.loops[junction] + stays, 1 << 20)
                    self.is_loop[resource] = not enters_places
                    spends[offer] = resources + (junction if first else size)
                    first = False
        offers = Adjacency(size, self.offers.start_array, spend_array)
        stuck_wins = memoryview(bytes([self.misere]) * size)
        return SearchState(offers, leads, left_array, stuck_wins, new_ints(len(left), -1))

    def _measure(self, found: Retrograde) -> None:
        found.restart()
        self.outcome = found.outcome
        for at in range(found.settled):
            junction = found.trail[at]
            reason = found.reason[junction]
            self.stage[junction] = at + 1
            self.stays[junction] = reason < 0 or self.leads[reason] == junction
            if self.stays[junction]:
                length = 0
                for offer in range(self.offers.start[junction], self.offers.start[junction + 1]):
                    if self.leads[offer] != junction and self.counts[self.offers.heads[offer]]:
                        length = max(length, self.length[self.leads[offer]] + 1)
                self.length[junction] = min(length + self.loops[junction], 1 << 30)
            else:
                self.length[junction] = self.length[self.leads[reason]] + 1

    def verdict(self, junction: int, resource: int) -> int:
        """On bringing the token to a junction by spending a resource, or -1 for none."""
        if self.outcome[junction] == OPEN:
            return UNKNOWN
        flips = resource >= 0 and self.is_loop[resource] and self.stays[junction]
        return WINNING if (self.outcome[junction] == LOSES) != flips else LOSING

    def is_harmless(self, junction: int) -> bool:
        """Whether every verdict still holds after a move to this junction has been spent."""
        if self.outcome[junction] == WINS:
            return not self.misere and not self.stays[junction]
        return self.outcome[junction] == OPEN

    def verdicts(self, junction_of: Ints, resource_of: Ints) -> bytes:
        """By place."""
        verdicts = bytearray(self.game.openings())
        for at in range(len(verdicts)):
            verdicts[at] = self.verdict(junction_of[at], resource_of[at]) if verdicts[at] else LOSING
        return bytes(verdicts)

    def open_part(self) -> tuple[Adjacency, Ints, Longs, Bytes, Ints, Ints, Ints]:
        """The game among the open junctions: offers, leads, counters and where a stuck mover wins.

        Then the number in it of each junction and resource, or -1; and where each of its offers came from.
        """
        inner = inner_array = new_ints(self.offers.size, -1)
        kept = kept_array = new_ints(len(self.counts), -1)
        size = count = resources = 0
        for junction in range(self.offers.size):
            if self.outcome[junction] == OPEN:
                inner[junction] = size
                size += 1
        start = start_array = new_ints(size + 1)
        spends = spend_array = scratch_ints(len(self.leads))
        leads = lead_array = scratch_ints(len(self.leads))
        origins = origin_array = scratch_ints(len(self.leads))
        counters = counter_array = new_longs(len(self.counts))
        stuck_wins = stuck_array = new_bytes(size)
        for junction in range(self.offers.size):
            if inner[junction] < 0:
                continue
            stuck_wins[inner[junction]] = self.misere
            for offer in range(self.offers.start[junction], self.offers.start[junction + 1]):
                resource = self.offers.heads[offer]
                if self.counts[resource] and inner[self.leads[offer]] < 0:
                    stuck_wins[inner[junction]] = False  # There is always this move, and it loses.
                elif self.counts[resource]:
                    if kept[resource] < 0:
                        kept[resource], counters[resources] = resources, self.counts[resource]
                        resources += 1
                    spends[count], leads[count] = kept[resource], inner[self.leads[offer]]
                    origins[count] = offer
                    count += 1
            start[inner[junction] + 1] = count
        offers = Adjacency(size, start_array, spend_array[:count])
        game = offers, lead_array[:count], counter_array[:resources], stuck_array
        return *game, inner_array, kept_array, origin_array[:count]
