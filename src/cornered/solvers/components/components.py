"""Sound for any network: peel its components, match the reversible ones, and search the rest."""

from __future__ import annotations

from _thread import allocate_lock
from array import array
from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from cornered.core import arrays, lists
from cornered.core.clock import Clock
from cornered.core.memory import Bytes, Ints, copied, new_bytes, new_ints
from cornered.core.network import Network
from cornered.game.verdicts import FRESH, LOSING, UNKNOWN, WINNING
from cornered.matching.matcher import maximum_matcher
from cornered.proofs.steps import MATCHING, SEARCH, from_flags, with_unknown
from cornered.solvers.components.peeling import Peeling
from cornered.solvers.components.small import GroupMatcher, ring_verdicts
from cornered.solvers.search.place_positions import PlacePositions
from cornered.solvers.search.rounds import Crew, Search

if TYPE_CHECKING:
    from cornered.matching.matcher import Matcher

UNVISITED = bytes([LOSING, FRESH]).ljust(256)
# Components this small are searched as they are met, and their shapes remembered.
SMALL = 12
SMALL_ROUNDS = 4
MOST_SHAPES = 1 << 16


def place_search(network: Network) -> Search:
    graph, counters = network.graph, network.copy_counters()
    offers, one_way = lists.offers_and_one_way(graph, network.loops)
    return Search(lambda: PlacePositions(offers, graph, one_way, network.loops, counters), graph.size)


class Components:
    """Verdicts on the places that `roots` can reach, or on all.

    A settled place's verdict holds for as long as the token has entered no place of its stage or below,
    dropped places apart.
    """

    def __init__(self, network: Network, clock: Clock, roots: Sequence[int] | None = None) -> None:
        size = network.graph.size
        self.network = network
        self.verdict = bytearray(network.present).translate(UNVISITED)
        stay = (
            new_bytes(size) if network.counters is None else arrays.staying(network.loops, network.counters)
        )
        peeling = self._peeling = Peeling(network.graph, memoryview(self.verdict), stay)
        self.stage, self.reply, self.local = peeling.stage_array, peeling.reply_array, peeling.local_array
        self.method = new_bytes(size)  # COMPONENTS, MATCHING or SEARCH
        self._matched: dict[int, tuple[Ints, Matcher]] = {}  # by stage
        self._small: tuple[GroupMatcher, Bytes] | None = None
        self.raced = False  # whether which starts are settled may depend on timing
        self.can_resume = True
        self._open: dict[int, Ints] = {}  # the components that need a search
        self._searches: dict[int, Search] = {}  # those that have had one begun
        self._shapes: dict[bytes, tuple[bytes, int]] = {}
        self._scratch, self._scratch_lock = new_ints(size), allocate_lock()  # games share a solver
        if roots is None:
            peeling.begin_everywhere()
        else:
            peeling.begin(memoryview(array("i", roots)))
        self._take_components(clock)

    def _take_components(self, clock: Clock) -> None:
        while members := self._next_component():
            part = self.network.induced(members, self._scratch)
            shape = self._shape(part)
            matcher = None
            if shape in self._shapes:
                verdicts, method = self._shapes[shape]
            else:
                verdicts, matcher = self._settle_quickly(part, clock)
                method = MATCHING if matcher else SEARCH
            if shape and len(self._shapes) < MOST_SHAPES:
                self._shapes[shape] = verdicts, method
            self._peeling.update(members, memoryview(verdicts))
            stage = self._peeling.seal(self.method, method)
            if matcher and not shape:  # A small one is quicker to find again than to keep.
                self._matched[stage] = members, matcher
            if UNKNOWN in verdicts:
                self._open[stage] = members

    def _next_component(self) -> Ints:
        """The next that needs a board of its own."""
        if found := self._peeling.next_component():
            if self._small is None:
                counters = self.network.counters
                plain = self.network.present if counters is None else arrays.equal_flags(counters, 1)
                self._small = GroupMatcher(self._peeling), plain
            self._small[0].match_small(self._small[1], self.method, MATCHING)
            found = self._peeling.component()
        return copied(found)

    def matched_around(self, place: int) -> tuple[Ints, Matcher]:
        """The places of a reversible component, in the order of `local`, and their matcher."""
        stage = self.stage[place]
        if stage in self._matched:
            return self._matched[stage]
        members, part = self.component_around(place)
        return members, maximum_matcher(part)

    def component_around(self, place: int) -> tuple[Ints, Network]:
        """The places of a component, in the order of `local`, and the board that they make."""
        stage, found, waiting = self.stage[place], {place}, [place]
        while waiting:
            new = {
                other for other in self.network.graph.neighbours(waiting.pop()) if self.stage[other] == stage
            }
            waiting += new - found
            found |= new
        members = memoryview(array("i", sorted(found, key=self.local.__getitem__)))
        with self._scratch_lock:
            return members, self.network.induced(members, self._scratch)

    @staticmethod
    def _shape(part: Network) -> bytes:
        if part.graph.size > SMALL:
            return b""
        graph = part.graph
        return b"".join(
            [bytes([graph.size]), graph.start_array, graph.heads_array, part.loops, part.copy_counters()]
        )

    @staticmethod
    def _settle_quickly(part: Network, clock: Clock) -> tuple[bytes, Matcher | None]:
        graph, size = part.graph, part.graph.size
        if lists.is_reversible(graph):
            matcher = maximum_matcher(part)
            return from_flags(matcher.spare()), matcher
        if clock.running() and graph.start_array[size] == size and 1 not in bytes(part.loops):
            return bytes(ring_verdicts(graph, part.copy_counters())), None
        if size > SMALL or not clock.running():
            return bytes([UNKNOWN]) * size, None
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
                None if wanted is None else [place for place in wanted if self.verdict[place] == UNKNOWN]
            )
            direct = unsettled is not None and all(self.stage[place] for place in unsettled)
            if unsettled is not None and direct:
                starts = ((self.stage[place], self.local[place]) for place in unsettled)
            else:
                starts = ((stage, at) for stage, members in self._open.items() for at in range(len(members)))
            tasks = [(self._search(stage), at) for stage, at in takewhile(lambda _: clock.running(), starts)]
            tasks = [(search, at) for search, at in tasks if search.is_open(at)]
            if not tasks:
                return
            crew = crew or Crew(clock)
            self.raced = True
            crew.run_round(tasks, until_win and direct)
            self._collect(clock)

    def _search(self, stage: int) -> Search:
        if stage not in self._searches:
            search = self._searches[stage] = place_search(
                self.network.induced(self._open[stage], self._scratch)
            )
            arrays.gather(memoryview(self.verdict), self._open[stage], memoryview(search.verdict))
        return self._searches[stage]

    def _collect(self, clock: Clock) -> None:
        news = False
        for stage, search in list(self._searches.items()):
            news |= self._peeling.update(self._open[stage], memoryview(search.verdict))
            if UNKNOWN not in search.verdict:
                del self._open[stage], self._searches[stage]
        if news:
            self._peeling.reopen()
            self._take_components(clock)

    def close(self) -> bool:
        """Free what only solving needs. Return whether every verdict is in."""
        self._open, self._searches, self._shapes = {}, {}, {}
        self.can_resume = self.raced = False
        del self._peeling, self._small
        return UNKNOWN not in self.verdict

    def methods(self) -> bytes:
        methods = bytes(self.method)
        return with_unknown(methods, bytes(self.verdict)) if UNKNOWN in self.verdict else methods
