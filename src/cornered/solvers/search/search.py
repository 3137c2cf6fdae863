"""One game that needs a search, and all that has been learnt of it."""

from __future__ import annotations

from _thread import allocate_lock
from array import array
from collections.abc import Sequence
from typing import NamedTuple
from weakref import ref

from cornered.core.adjacency import Adjacency
from cornered.core.clock import Clock
from cornered.core.memory import Bytes, Ints, Longs, Words
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING
from cornered.solvers.search.prover import Prover
from cornered.solvers.search.replay import replay
from cornered.solvers.search.retrograde import LOSES
from cornered.solvers.search.state import SearchState
from cornered.solvers.search.steps import StepStore

PATTERN_BYTES, ESTIMATE_BYTES = 1 << 30, 1 << 29  # for all the searches of one solve
SAVED_CELLS, SAVED_EFFORT = 1 << 26, 5  # how many of the latest patterns, and how costly an estimate
BARREN = 1 << 10  # nodes for each one solved


class Subgame(NamedTuple):
    """The game of a search. A resource has one lead, or is an edge that both its ends offer."""

    offers: Adjacency
    leads: Ints
    counters: Longs
    stuck_wins: Bytes  # by junction: whether a mover who has no move there wins
    opposite: Ints  # by resource: see cancelling.py
    two_way: Adjacency | None = None  # where junctions are places: the reversible moves, to pair along


class Work(NamedTuple):
    """What a search can carry over to another of the same subgame."""

    starts: Longs  # junction, spent and effort, for each
    heads: Ints  # these two as `StepStore.written` gives them
    moves: Ints
    estimates: Words


def verdict_of(steps: StepStore, step: int) -> int:
    """For the player who brought the token there."""
    return UNKNOWN if not step else WINNING if steps.outcome(step) == LOSES else LOSING


def quick_verdicts(subgame: Subgame, work: int) -> bytes:
    """On entering each place of a small subgame, within so much work each. Nothing is kept."""
    prover, verdicts = Prover(SearchState(*subgame[:5]), subgame.two_way), bytearray()
    for place in range(len(subgame.counters)):
        prover.begin(subgame.counters, place, place, False)
        prover.run(work)
        verdicts.append(verdict_of(prover.learner.steps, prover.pause()[0]))
    return bytes(verdicts)


class Task:
    """One position to settle: the token at `junction`, with `counts` less a unit of `spent`."""

    def __init__(self, search: Search, counts: Longs, junction: int, spent: int, slot: int = -1) -> None:
        self._search = ref(search)  # A cycle would keep its memory until the next garbage collection.
        self.counts, self.junction, self.spent = counts, junction, spent
        self.slot = slot  # where the search keeps its proof, if it is a start
        self.verdict = UNKNOWN  # for the player who brought the token here
        self.is_open = True  # until it is settled, or has outgrown the memory
        self.length = 0  # once settled: the most moves left in any line of its proof
        self.effort = 0
        self.dives = False  # whether its next turn is plain depth-first search
        self.proof = self.disproof = 1.0  # for the mover

    @property
    def search(self) -> Search:
        search = self._search()
        assert search is not None
        return search

    @property
    def promise(self) -> float:
        """From 0 to 1: how good the search thinks it is to have brought the token here."""
        return self.proof / (self.proof + self.disproof)


class Search:
    """It serves every position whose counts are within the counters. Threads take turns at it."""

    def __init__(self, subgame: Subgame) -> None:
        self.subgame = subgame
        self.starts: dict[tuple[int, int], Task] = {}
        self._state = SearchState(*subgame[:5])
        self._prover = Prover(self._state, subgame.two_way)
        self._learner = self._prover.learner
        self._proofs = array("i")  # the step of each start, or 0
        self._current: Task | None = None  # the one whose line the prover is on
        self._counted = 0, 0  # its nodes, and those that it had solved, when that line began
        self._lock = allocate_lock()

    @property
    def nodes(self) -> int:
        return self._prover.nodes

    def start(self, junction: int, spent: int) -> Task:
        with self._lock:
            if (junction, spent) not in self.starts:
                self._proofs.append(0)
                slot = len(self._proofs) - 1
                self.starts[junction, spent] = Task(self, self.subgame.counters, junction, spent, slot)
            return self.starts[junction, spent]

    def start_in_time(self, junction: int, spent: int, clock: Clock) -> Task | None:
        """Once the budget has ended, only a start that is there already."""
        return self.start(junction, spent) if clock.remaining() else self.starts.get((junction, spent))

    def advance(self, task: Task, work: int, share: int = 1) -> None:
        """Do about so much work on a task; none only looks it up. `share` searches divide the memory."""
        with self._lock:
            began, is_current = self._state.work, self._current is task
            if not is_current:
                self._pause()
            self._current = None  # An exception abandons the line.
            if not is_current:
                self._counted = self._prover.nodes, self._prover.solved
                self._prover.begin(task.counts, task.junction, task.spent, task.dives)
            goes_on = self._prover.run(work)
            self._current = task
            task.effort += self._state.work - began + 1
            if not goes_on:
                self._pause()
            if self._size() > (limit := PATTERN_BYTES // share):
                self._pause()
                self._learner.forget(memoryview(self._proofs), limit // 8)
                task.is_open &= self._size() <= limit * 7 // 8
            self._prover.estimates.grow(ESTIMATE_BYTES // share)

    def pause(self) -> None:
        """Bring the task last advanced up to date."""
        if self._current is not None:
            with self._lock:
                self._pause()

    def _pause(self) -> None:
        task, self._current = self._current, None
        if task is None:
            return
        step, task.proof, task.disproof = self._prover.pause()
        if step:
            if task.slot >= 0:
                self._proofs[task.slot] = step
            task.length = self._learner.steps.length(step)
            task.verdict = verdict_of(self._learner.steps, step)
        # Where every line is long, as under large counters, proof numbers spread out and never reach an end.
        nodes, solved = self._prover.nodes - self._counted[0], self._prover.solved - self._counted[1]
        task.dives = not task.dives and nodes > BARREN * (solved + 1)
        task.is_open = task.verdict == UNKNOWN and not self._prover.overflowed

    def _size(self) -> int:
        return 4 * (self._learner.steps.used + self._learner.index.used)

    def rest(self) -> None:
        """Once no start is open, let go of all but their proofs."""
        with self._lock:
            if self._size() > PATTERN_BYTES >> 5 and not any(task.is_open for task in self.starts.values()):
                self._pause()
                self._learner.forget(memoryview(self._proofs), 0)
                self._learner.steps.trim()
                self._prover.estimates.clear()

    def proofs(self, starts: Sequence[Task]) -> tuple[Ints, Ints, Ints]:
        """The steps under these settled starts, as `StepStore.written` gives them, and each start's own."""
        with self._lock:
            roots = memoryview(array("i", [self._proofs[task.slot] for task in starts]))
            return *self._learner.steps.written(roots, 0), roots

    def work(self) -> Work:
        with self._lock:
            self._pause()
            starts = array("q")
            for task in self.starts.values():
                starts.extend((task.junction, task.spent, task.effort))
            steps = self._learner.steps.written(memoryview(self._proofs[:]), SAVED_CELLS)
            return Work(memoryview(starts), *steps, self._prover.estimates.costly(SAVED_EFFORT))

    def take_over(self, work: Work) -> bool:
        """Return whether the work fits. A start counts as proved only once its pattern is found again."""
        rows = [work.starts[at : at + 3] for at in range(0, len(work.starts) - 2, 3)]
        if not all(
            0 <= row[0] < self._state.junctions and -1 <= row[1] < self._state.resources for row in rows
        ):
            return False
        with self._lock:
            self._pause()
            self._prover.estimates.absorb(work.estimates, ESTIMATE_BYTES)
            if not replay(self._learner, self._prover.replies, work.heads, work.moves):
                return False
        for junction, spent, effort in rows:
            task = self.start(junction, spent)
            if task.is_open:
                self.advance(task, 0)
                task.effort = max(task.effort, effort)
        self.pause()
        return True
