"""Sound for any network: peel its components, match the reversible ones, and search the rest."""

from __future__ import annotations

from _thread import allocate_lock
from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from cornered.core import arrays, lists
from cornered.core.clock import Clock
from cornered.core.memory import Bytes, Ints, copied, new_bytes, new_ints
from cornered.core.network import Network
from cornered.game.model import NetworkGame
from cornered.game.verdicts import FRESH, LOSING, UNKNOWN, WINNING
from cornered.matching.matcher import Matcher, maximum_matcher
from cornered.proofs.steps import MATCHING, SEARCH, from_flags, with_unknown
from cornered.solvers.components.peeling import Peeling
from cornered.solvers.components.small import GroupMatcher, ring_verdicts
from cornered.solvers.components.subgames import subgame_of
from cornered.solvers.junctions.analysis import Analysis
from cornered.solvers.search.collection import Collection
from cornered.solvers.search.rounds import glance, take_turns
from cornered.solvers.search.search import Search, Task, quick_verdicts

UNVISITED = bytes([LOSING, FRESH]).ljust(256)
# Components this small are searched as they are met, and their shapes remembered.
SMALL = 12
SMALL_WORK = 1 << 17
MOST_SHAPES = 1 << 16


def shape_of(part: Network) -> bytes:
    """Empty unless it is small."""
    if part.graph.size > SMALL:
        return b""
    graph = part.graph
    return b"".join(
        [bytes([graph.size]), graph.start_array, graph.heads_array, part.loops, part.copy_counters()]
    )


def is_ring(part: Network) -> bool:
    """Whether a component is a single cycle."""
    return part.graph.start_array[part.graph.size] == part.graph.size and 1 not in bytes(part.loops)


class Components:
    """Verdicts on the places that `roots` can reach, or on all.

    A settled place's verdict holds for as long as the token has entered no place of its stage or below,
    dropped places apart.
    """

    def __init__(
        self,
        network: Network,
        clock: Clock,
        roots: Sequence[int] | None = None,
        collection: Collection | None = None,
    ) -> None:
        size = network.graph.size
        self.network = network
        self.verdict = bytearray(network.present).translate(UNVISITED)
        peeling = self._peeling = Peeling(network.graph, memoryview(self.verdict), network.staying())
        self.stage, self.reply, self.local = peeling.stage_array, peeling.reply_array, peeling.local_array
        self.method = new_bytes(size)  # COMPONENTS, MATCHING or SEARCH
        self._matched: dict[int, tuple[Ints, Matcher]] = {}  # by stage
        self._small: tuple[GroupMatcher, Bytes] | None = None
        self._collection = collection
        self._was_hurried = False  # whether the budget ran out before a ring or small component was tried
        self._is_changing = False  # It stays so if an exception comes.
        self._open: dict[int, Ints] = {}  # the components that need a search
        self.searches: dict[int, Search] = {}  # those that have had one begun
        self._shapes: dict[bytes, tuple[bytes, int]] = {}
        self._scratch, self._lock = new_ints(size), allocate_lock()  # Threads share it.
        peeling.begin(None if roots is None else memoryview(array("i", roots)))
        self._take_components(clock)

    def _take_components(self, clock: Clock) -> None:
        while members := self._next_component():
            part = self.network.induced(members, self._scratch)
            shape = shape_of(part)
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
        if self._open:
            self._has_waiting = self._peeling.has_waiting()
        else:
            del self._peeling, self._small, self._shapes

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
        graph, found, waiting = self.network.graph, {place}, [place]
        stage = self.stage[place]
        while waiting:
            new = {other for other in graph.neighbours(waiting.pop()) if self.stage[other] == stage}
            waiting += new - found
            found |= new
        members = memoryview(array("i", sorted(found, key=self.local.__getitem__)))
        with self._lock:
            return members, self.network.induced(members, self._scratch)

    def _settle_quickly(self, part: Network, clock: Clock) -> tuple[bytes, Matcher | None]:
        if lists.is_reversible(part.graph):
            matcher = maximum_matcher(part)
            return from_flags(matcher.spare()), matcher
        if is_ring(part) or part.graph.size <= SMALL:
            if not clock.remaining():
                self._was_hurried = True
            elif is_ring(part):
                return bytes(ring_verdicts(part.graph, part.copy_counters())), None
            else:
                return quick_verdicts(subgame_of(part), SMALL_WORK), None
        return bytes([UNKNOWN]) * part.graph.size, None

    def can_resume(self, clock: Clock) -> bool:
        """Whether going on from here is as good as beginning again."""
        return not self._is_changing and not (self._was_hurried and clock.remaining())

    @cached_property
    def analysis(self) -> Analysis:
        """It tells how far the places that it settles are from the end."""
        return Analysis(NetworkGame(self.network))

    def task_of(self, place: int) -> Task | None:
        search, at = self.searches.get(self.stage[place]), self.local[place]
        return search.starts.get((at, at)) if search else None

    def _tasks(self, places: Iterable[int], clock: Clock) -> dict[int, Task]:
        """For those of the places that are in an open component, and unknown."""
        tasks, resumes = {}, self._collection is not None and self._collection.has_work
        for place in places:
            stage, at = self.stage[place], self.local[place]
            if self.verdict[place] != UNKNOWN or stage not in self._open:
                continue
            if stage not in self.searches and (resumes or clock.remaining()):
                subgame = subgame_of(self.network.induced(self._open[stage], self._scratch))
                self.searches[stage] = (self._collection.begin if self._collection else Search)(subgame)
            if stage in self.searches and (task := self.searches[stage].start_in_time(at, at, clock)):
                tasks[place] = task
        return tasks

    def settle(self, clock: Clock, wanted: Sequence[int] | None = None, until_win: bool = False) -> None:
        """Search until the wanted places are settled, or one of them wins, or the clock stops."""
        while self._open:
            with self._lock:
                unknown = None if wanted is None else [at for at in wanted if self.verdict[at] == UNKNOWN]
                if unknown == [] or (until_win and any(self.verdict[at] == WINNING for at in wanted or ())):
                    return
                # A place that has no stage waits for some component, and any of them may be the one.
                is_direct = unknown is not None and all(self.stage[place] for place in unknown)
                tasks = self._tasks(unknown if unknown and is_direct else chain(*self._open.values()), clock)
            try:
                self._work_on(list(dict.fromkeys(tasks.values())), clock, until_win and is_direct)
            finally:
                news = self._collect(tasks, clock)
            if not news:
                return

    def _work_on(self, tasks: list[Task], clock: Clock, until_win: bool) -> None:
        """Stop once there is news, and enough has been done to pay for peeling again."""
        if until_win and self._collection:
            glance(tasks)
        verdicts = {task.verdict for task in tasks} - {UNKNOWN}
        debt = 16 * (len(self.verdict) + len(tasks))
        for task in () if until_win and WINNING in verdicts else take_turns(tasks, clock):
            verdicts |= {task.verdict} - {UNKNOWN}
            debt -= task.effort // 2
            if (until_win and WINNING in verdicts) or (verdicts and debt < 0 and self._has_waiting):
                return

    def _collect(self, tasks: dict[int, Task], clock: Clock) -> bool:
        """Take in the verdicts, and settle what waited for them. Return whether there were any."""
        news = {place: task.verdict for place, task in tasks.items() if task.verdict != UNKNOWN}
        with self._lock:
            if not news or not self._open:
                return bool(news)
            self._is_changing = True
            for place, verdict in news.items():
                self.verdict[place] = verdict
            for stage in {self.stage[place] for place in news} & self._open.keys():
                if all(self.verdict[place] != UNKNOWN for place in self._open[stage]):
                    del self._open[stage]
                    self.searches[stage].rest()
            if self._has_waiting or not self._open:
                self._peeling.reopen()
                self._take_components(clock)
            self._is_changing = False
        return True

    def findings(self) -> tuple[bytes, bytes]:
        """The verdicts, and their methods."""
        with self._lock:
            verdicts, methods = bytes(self.verdict), bytes(self.method)
        return verdicts, with_unknown(methods, verdicts)

    def evidence(self, verdicts: bytes) -> dict[str, Any]:
        from cornered.solvers.components.evidence import component_evidence

        return component_evidence(self, verdicts)
