"""Share the cores and the budget fairly among all the starts that need a search.

Work goes in rounds. Each unsettled start gets the same quota, which doubles from round to round, so a
hard start cannot starve an easy one. The table carries the effort of one round into the next.
"""

from __future__ import annotations

from cornered.core.clock import Clock
from cornered.core.locks import Locks
from cornered.core.threads import core_count, in_parallel
from cornered.game.verdicts import UNKNOWN, WINNING
from cornered.solvers.search.prover import Prover
from cornered.solvers.search.transpositions import Transpositions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from cornered.solvers.search.patterns import Patterns
    from cornered.solvers.search.positions import Positions

    Task = tuple["Search", int]

TABLE_BYTES = 1 << 30  # for all the tables of one solve
FIRST_QUOTA = 1 << 14  # in steps, which are about a nanosecond or two each
SLICE = 1 << 21  # between looks at the clock


class Search:
    """One hard game, and what is known of each of its opening moves."""

    def __init__(
        self, make_positions: Callable[[], Positions], size: int, patterns: Patterns | None = None
    ) -> None:
        self.make_positions = make_positions
        self.patterns = patterns
        self.verdict = bytearray([UNKNOWN]) * size
        self.abandoned: set[int] = set()  # lines too long for the stack
        self.expanded = 0
        self.table: Transpositions | None = None

    def is_open(self, place: int) -> bool:
        return self.verdict[place] == UNKNOWN and place not in self.abandoned

    def fit_table(self, limit: int, locks: Locks | None) -> None:
        """Grow the table ahead of the next round, so that a small search never pays for a large one."""
        if self.patterns is not None:
            limit //= 2
            self.patterns.locks = locks
            if self.patterns.make_room(limit):
                self.table = None  # Its verdicts would keep their patterns from being learnt again.
        if self.table is None:
            width = self.make_positions().width
            self.table = Transpositions(width, max(1, min(8 * len(self.verdict), limit // (64 + 32 * width))))
        most = limit // (64 + 32 * self.table.width)
        if self.table.buckets < min(self.expanded, most // 2):
            # The last step is from a quarter of the limit at most, as both tables exist while it is made.
            wanted = 4 * self.expanded
            self.table = self.table.grown(wanted if wanted < most // 4 else most * 3 // 4)
        self.table.locks = locks


class Crew:
    """Workers, each of which keeps its stack for as long as it stays with one search."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until_win = self._won = False
        self._quota = FIRST_QUOTA
        self._provers: dict[int, tuple[Search, Prover]] = {}
        self._busy: dict[int, Task] = {}

    def run_round(self, tasks: list[Task], until_win: bool = False) -> None:
        self._until_win, self._won = until_win, False
        self._clock.total = self._clock.settled + len(tasks)
        workers = self._clock.workers or core_count()
        if len(tasks) * self._quota < SLICE // 2:
            workers = 1
        searches = dict.fromkeys(search for search, _ in tasks)
        locks = Locks() if workers > 1 else None
        for search in searches:
            if not self._clock.running():
                return
            search.fit_table(TABLE_BYTES // len(searches), locks)
        waiting = iter(tasks)
        try:
            in_parallel(lambda worker: self._work(worker, waiting), range(workers), workers)
        except BaseException:
            self._clock.stop()
            raise
        self._quota *= 2

    def _work(self, worker: int, waiting: Iterator[Task]) -> None:
        try:
            for task in waiting:
                if self._won or not self._clock.running():
                    return
                self._busy[worker] = task
                self._attempt(worker, task, worker)
                del self._busy[worker]
            while self._quota > SLICE and not self._won and self._clock.running():
                others = [
                    (owner, task) for owner, task in self._busy.copy().items() if task[0].is_open(task[1])
                ]
                if not others:
                    return
                owner, task = others[worker % len(others)]
                self._attempt(worker, task, owner)
        except BaseException:
            self._clock.stop()
            raise

    def _attempt(self, worker: int, task: Task, owner: int) -> None:
        """Work on a start for one quota, or for as long as its owner does."""
        search, place = task
        assert search.table is not None
        if worker not in self._provers or self._provers[worker][0] is not search:
            self._provers[worker] = search, Prover(search.make_positions(), search.table)
        prover = self._provers[worker][1]
        prover.table = search.table
        before = prover.expanded
        prover.begin(place, 0 if worker == owner else worker + (worker < owner))
        for _ in range(0, self._quota, SLICE):
            verdict = prover.run(min(self._quota, SLICE))
            if verdict != UNKNOWN:
                self._clock.settled += search.verdict[place] == UNKNOWN
                search.verdict[place] = verdict
                self._won |= self._until_win and verdict == WINNING
            elif prover.overflowed:
                search.abandoned.add(place)
            if self._won or self._busy.get(owner) is not task or not search.is_open(place):
                break
            if not self._clock.running():
                break
        prover.suspend()
        search.expanded += prover.expanded - before
