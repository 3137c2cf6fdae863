"""Share the budget among all the positions that need a search.

One thread does it all, and counts work and not time. So a longer budget only ever adds to what a shorter
one found, and the same questions always get the same proofs.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from cornered.core.clock import Clock
from cornered.game.verdicts import UNKNOWN
from cornered.solvers.search.search import Search, Task

FIRST_QUOTA = 1 << 13  # in units of work: an offer or a bound looked at
SLICE = 1 << 21  # between looks at the clock
GLANCES = 1 << 12
FAIR_SHARE = 8  # One part in so many.


def promise_first(task: Task) -> float:
    """The proofs that look nearest get most of the work, and teach the others."""
    nearness = min(task.proof, task.disproof, 1e9)
    return task.effort * (nearness * nearness) * (nearness * nearness) * (nearness * nearness)


class Queue:
    """Whose turn it is. A share of the work goes by effort alone, so that no estimate can starve a task."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        self._tasks = tasks
        self._turns = [0] * len(tasks)  # An entry from an earlier turn is stale.
        self._by_promise: list[tuple[float, int, int]] = []
        self._by_effort: list[tuple[float, int, int]] = []
        self._owed = 0  # to the second of those
        self._is_fair = False  # whether it gave the last turn

    def put(self, order: int) -> None:
        task = self._tasks[order]
        self._turns[order] += 1
        heappush(self._by_promise, (promise_first(task), order, self._turns[order]))
        heappush(self._by_effort, (task.effort, order, self._turns[order]))

    def take(self) -> int:
        """Or -1."""
        self._is_fair = self._owed > 0
        heap = self._by_effort if self._is_fair else self._by_promise
        while heap:
            _, order, turn = heappop(heap)
            if turn == self._turns[order]:
                self._turns[order] += 1
                return order
        return -1

    def charge(self, work: int) -> None:
        self._owed += -work * (FAIR_SHARE - 1) if self._is_fair else work


def take_turn(task: Task, clock: Clock, share: int) -> int:
    """Double the effort spent on it. Return the work done."""
    before = task.effort
    stop = before + max(before, FIRST_QUOTA)
    while task.is_open and task.effort < stop and clock.running():
        task.search.advance(task, min(stop - task.effort, SLICE), share)
    task.search.pause()
    return task.effort - before


def glance(tasks: Sequence[Task]) -> None:
    """Look up what is known, whatever the clock says, so that a proved game is never thrown away."""
    for task in tasks[:GLANCES]:
        if task.is_open and not task.effort:
            task.search.advance(task, 0)
            task.search.pause()


def take_turns(tasks: Sequence[Task], clock: Clock) -> Iterator[Task]:
    """Work on the open tasks while the clock runs, and yield each after each of its turns."""
    tasks = [task for task in tasks if task.is_open]
    queue, share = Queue(tasks), len({task.search for task in tasks})
    for order in range(len(tasks)):
        queue.put(order)
    clock.total = clock.settled + len(tasks)
    alike: dict[tuple[Search, int], set[int]] = defaultdict(set)  # those tried in vain, by junction
    while clock.running() and (order := queue.take()) >= 0:
        task = tasks[order]
        queue.charge(take_turn(task, clock, share))
        if task.is_open:
            alike[task.search, task.junction].add(order)
            queue.put(order)
        elif task.verdict != UNKNOWN:
            clock.settled += 1
            # Its proof is most of theirs, so they begin again at the head of the queue.
            for other in alike.pop((task.search, task.junction), ()):
                if tasks[other].is_open:
                    tasks[other].effort = 0
                    queue.put(other)
        yield task


def settle_all(tasks: Sequence[Task], clock: Clock) -> None:
    for _ in take_turns(tasks, clock):
        pass
