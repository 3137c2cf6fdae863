"""Solve a directed board: sweep its components, match the reversible ones, and search the rest."""

from __future__ import annotations

from _thread import allocate_lock
from array import array
from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from cornered.engine.arena import Arena
from cornered.engine.clock import Clock
from cornered.engine.pairing import maximum_pairing
from cornered.engine.search import Crew, Search
from cornered.engine.verdicts import FROM_FLAGS, MATCHING, SEARCH, with_unknown
from cornered.kernels import arrays, lists
from cornered.kernels.codes import FRESH, LOSING, STUCK, WINNING
from cornered.kernels.groups import GroupMatcher, ring_verdicts
from cornered.kernels.memory import Bytes, Ints, copied, new_bytes, new_ints
from cornered.kernels.place_rules import PlaceRules
from cornered.kernels.sweep import Sweep

if TYPE_CHECKING:
    from cornered.engine.pairing import Pairing

UNVISITED = bytes([LOSING, FRESH]).ljust(256)
# Components this small are searched as they are met, and their shapes remembered.
SMALL = 12
SMALL_ROUNDS = 4
MOST_SHAPES = 1 << 16


def place_search(arena: Arena) -> Search:
    graph, counters = arena.graph, arena.copy_counters()
    offers, one_way = lists.offers_and_one_way(graph, arena.loops)
    return Search(lambda: PlaceRules(offers, graph, one_way, arena.loops, counters), graph.size)


class DirectedSolver:
    """Verdicts on the places that `roots` can reach, or on all.

    A settled place's verdict holds for as long as the token has entered no place of its rank or below,
    dropped places apart.
    """

    def __init__(self, arena: Arena, clock: Clock, roots: Sequence[int] | None = None) -> None:
        size = arena.graph.size
        self.arena = arena
        self.verdict = bytearray(arena.present).translate(UNVISITED)
        stay = new_bytes(size) if arena.counters is None else arrays.staying(arena.loops, arena.counters)
        sweep = self._sweep = Sweep(arena.graph, memoryview(self.verdict), stay)
        self.rank, self.reply, self.local = sweep.rank_array, sweep.reply_array, sweep.local_array
        self.method = new_bytes(size)  # COMPONENTS, MATCHING or SEARCH
        self._matched: dict[int, tuple[Ints, Pairing]] = {}  # by rank
        self._small: tuple[GroupMatcher, Bytes] | None = None
        self.raced = False  # whether which starts are settled may depend on timing
        self.can_resume = True
        self._open: dict[int, Ints] = {}  # the components that need a search
        self._searches: dict[int, Search] = {}  # those that have had one begun
        self._shapes: dict[bytes, tuple[bytes, int]] = {}
        self._scratch, self._scratch_lock = new_ints(size), allocate_lock()  # games share a solver
        if roots is None:
            sweep.begin_everywhere()
        else:
            sweep.begin(memoryview(array("i", roots)))
        self._take_components(clock)

    def _take_components(self, clock: Clock) -> None:
        while members := self._next_component():
            part = self.arena.induced(members, self._scratch)
            shape = self._shape(part)
            pairing = None
            if shape in self._shapes:
                verdicts, method = self._shapes[shape]
            else:
                verdicts, pairing = self._settle_quickly(part, clock)
                method = MATCHING if pairing else SEARCH
            if shape and len(self._shapes) < MOST_SHAPES:
                self._shapes[shape] = verdicts, method
            self._sweep.update(members, memoryview(verdicts))
            rank = self._sweep.seal(self.method, method)
            if pairing and not shape:  # A small one is quicker to find again than to keep.
                self._matched[rank] = members, pairing
            if STUCK in verdicts:
                self._open[rank] = members

    def _next_component(self) -> Ints:
        """The next that needs a board of its own."""
        if found := self._sweep.next_component():
            if self._small is None:
                counters = self.arena.counters
                plain = self.arena.present if counters is None else arrays.equal_flags(counters, 1)
                self._small = GroupMatcher(self._sweep), plain
            self._small[0].match_small(self._small[1], self.method, MATCHING)
            found = self._sweep.component()
        return copied(found)

    def matched_around(self, place: int) -> tuple[Ints, Pairing]:
        """The places of a reversible component, in the order of `local`, and their pairing."""
        rank = self.rank[place]
        if rank in self._matched:
            return self._matched[rank]
        members, part = self.component_around(place)
        return members, maximum_pairing(part)

    def component_around(self, place: int) -> tuple[Ints, Arena]:
        """The places of a component, in the order of `local`, and the board that they make."""
        rank, found, waiting = self.rank[place], {place}, [place]
        while waiting:
            new = {other for other in self.arena.graph.neighbours(waiting.pop()) if self.rank[other] == rank}
            waiting += new - found
            found |= new
        members = memoryview(array("i", sorted(found, key=self.local.__getitem__)))
        with self._scratch_lock:
            return members, self.arena.induced(members, self._scratch)

    @staticmethod
    def _shape(part: Arena) -> bytes:
        if part.graph.size > SMALL:
            return b""
        graph = part.graph
        return b"".join(
            [bytes([graph.size]), graph.start_array, graph.heads_array, part.loops, part.copy_counters()]
        )

    @staticmethod
    def _settle_quickly(part: Arena, clock: Clock) -> tuple[bytes, Pairing | None]:
        graph, size = part.graph, part.graph.size
        if lists.is_reversible(graph):
            pairing = maximum_pairing(part)
            return bytes(pairing.spare()).translate(FROM_FLAGS), pairing
        if clock.running() and graph.start_array[size] == size and 1 not in bytes(part.loops):
            return bytes(ring_verdicts(graph, part.copy_counters())), None
        if size > SMALL or not clock.running():
            return bytes([STUCK]) * size, None
        search, crew = place_search(part), Crew(Clock(workers=1))
        for _ in range(SMALL_ROUNDS):
            crew.run_round([(search, place) for place in range(size) if search.is_open(place)])
        return bytes(search.verdict), None

    def settle(self, clock: Clock, wanted: Sequence[int] | None = None, until_win: bool = False) -> None:
        """Search until the wanted places are settled, or one of them wins, or the clock stops."""
        crew = None
        while self._open and clock.running():
            if until_win and wanted and any(self.verdict[place] == WINNING for place in wanted):
                return
            unsettled = (
                None if wanted is None else [place for place in wanted if self.verdict[place] == STUCK]
            )
            direct = unsettled is not None and all(self.rank[place] for place in unsettled)
            if unsettled is not None and direct:
                starts = ((self.rank[place], self.local[place]) for place in unsettled)
            else:
                starts = ((rank, at) for rank, members in self._open.items() for at in range(len(members)))
            tasks = [(self._search(rank), at) for rank, at in takewhile(lambda _: clock.running(), starts)]
            tasks = [(search, at) for search, at in tasks if search.is_open(at)]
            if not tasks:
                return
            crew = crew or Crew(clock)
            self.raced = True
            crew.run_round(tasks, until_win and direct)
            self._collect(clock)

    def _search(self, rank: int) -> Search:
        if rank not in self._searches:
            search = self._searches[rank] = place_search(self.arena.induced(self._open[rank], self._scratch))
            arrays.gather(memoryview(self.verdict), self._open[rank], memoryview(search.verdict))
        return self._searches[rank]

    def _collect(self, clock: Clock) -> None:
        news = False
        for rank, search in list(self._searches.items()):
            news |= self._sweep.update(self._open[rank], memoryview(search.verdict))
            if STUCK not in search.verdict:
                del self._open[rank], self._searches[rank]
        if news:
            self._sweep.reopen()
            self._take_components(clock)

    def close(self) -> bool:
        """Free what only solving needs. Return whether every verdict is in."""
        self._open, self._searches, self._shapes = {}, {}, {}
        self.can_resume = self.raced = False
        del self._sweep, self._small
        return STUCK not in self.verdict

    def methods(self) -> bytes:
        methods = bytes(self.method)
        return with_unknown(methods, bytes(self.verdict)) if STUCK in self.verdict else methods
