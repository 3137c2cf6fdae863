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


def priority(task: Task) -> float:
    """Least first. The proofs that look nearest get most of the work, and teach the others."""
    nearness = min(task.proof, task.disproof, 1e9)
    return task.effort * (nearness * nearness) * (nearness * nearness) * (nearness * nearness)


def take_turn(task: Task, clock: Clock, share: int) -> None:
    """Double the effort spent on it."""
    stop = task.effort + max(task.effort, FIRST_QUOTA)
    while task.is_open and task.effort < stop and clock.running():
        task.search.advance(task, min(stop - task.effort, SLICE), share)
    task.search.pause()


def take_turns(tasks: Sequence[Task], clock: Clock) -> Iterator[Task]:
    """Work on the open tasks while the clock runs, and yield each after each of its turns."""
    queue = sorted((priority(task), order, 0) for order, task in enumerate(tasks) if task.is_open)
    share = len({tasks[order].search for _, order, _ in queue})
    clock.total = clock.settled + len(queue)
    turns = [0] * len(tasks)  # An entry from an earlier turn is stale.
    alike: dict[tuple[Search, int], set[int]] = defaultdict(set)  # those tried in vain, by junction

    def enqueue(order: int) -> None:
        turns[order] += 1
        heappush(queue, (priority(tasks[order]), order, turns[order]))

    while queue and clock.running():
        _, order, turn = heappop(queue)
        if turn < turns[order]:
            continue
        task = tasks[order]
        take_turn(task, clock, share)
        if task.is_open:
            alike[task.search, task.junction].add(order)
            enqueue(order)
        elif task.verdict != UNKNOWN:
            clock.settled += 1
            # Its proof is most of theirs, so they begin again at the head of the queue.
            for other in alike.pop((task.search, task.junction), ()):
                if tasks[other].is_open:
                    tasks[other].effort = 0
                    enqueue(other)
        yield task


def settle_all(tasks: Sequence[Task], clock: Clock) -> None:
    for _ in take_turns(tasks, clock):
        pass
