"""Share the budget among all the positions that need a search.

One thread does it all, and counts work and not time. So a longer budget only ever adds to what a shorter
one found, and the same questions always get the same proofs.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush

from cornered.core.clock import Clock
from cornered.game.verdicts import UNKNOWN
from cornered.solvers.search.search import Task

FIRST_QUOTA = 1 << 13  # in units of work: an offer or a bound looked at
SLICE = 1 << 21  # between looks at the clock


def priority(task: Task) -> float:
    """Least first. The proofs that look nearest get most of the work, and teach the others."""
    nearness = min(task.proof, task.disproof, 1e9)
    return task.effort * (nearness * nearness) * (nearness * nearness) * (nearness * nearness)


def take_turns(tasks: Sequence[Task], clock: Clock) -> Iterator[Task]:
    """Work on the open tasks while the clock runs, and yield each after each of its turns."""
    waiting = [(priority(task), order) for order, task in enumerate(tasks) if task.is_open]
    heapify(waiting)
    share = len({tasks[order].search for _, order in waiting})
    clock.total = clock.settled + len(waiting)
    while waiting and clock.running():
        order = heappop(waiting)[1]
        task = tasks[order]
        stop = task.effort + max(task.effort, FIRST_QUOTA)
        while task.is_open and task.effort < stop and clock.running():
            task.search.advance(task, min(stop - task.effort, SLICE), share)
        task.search.pause()
        if task.is_open:
            heappush(waiting, (priority(task), order))
        clock.settled += task.verdict != UNKNOWN
        yield task


def settle_all(tasks: Sequence[Task], clock: Clock) -> None:
    for _ in take_turns(tasks, clock):
        pass
