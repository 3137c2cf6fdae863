"""What the strategies share that search for the moves which they cannot judge by stages."""

from __future__ import annotations

from collections.abc import Callable

from cornered.core.clock import Clock
from cornered.game.state import State
from cornered.game.verdicts import UNKNOWN, WINNING
from cornered.solvers.search.rounds import glance, take_turns
from cornered.solvers.search.search import Task
from cornered.solvers.strategy import Strategy

UNTOUCHED = 2**31  # later than any stage


def are_enough(verdicts: list[int], until_win: bool) -> bool:
    return UNKNOWN not in verdicts or (until_win and WINNING in verdicts)


class SearchingStrategy(Strategy):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._tasks: dict[int, Task] = {}  # for the moves of this position

    def push(self, place: int) -> None:
        self._tasks = {}
        self.state.push(place)

    def pop(self) -> None:
        self._tasks = {}
        self.state.pop()

    def _searched(
        self, verdicts: dict[int, int], new_task: Callable[[int], Task], clock: Clock, until_win: bool
    ) -> list[int]:
        """The verdicts by move, with what a search can add to them."""
        asked = [move for move, verdict in verdicts.items() if verdict == UNKNOWN]
        self._tasks |= {move: new_task(move) for move in asked if move not in self._tasks}
        tasks = list(dict.fromkeys(self._tasks[move] for move in asked))
        glance(tasks)
        if not (until_win and any(task.verdict == WINNING for task in tasks)):
            for task in take_turns(tasks, clock):
                if until_win and task.verdict == WINNING:
                    break
        return list((verdicts | {move: self._tasks[move].verdict for move in asked}).values())

    def _task_of(self, move: int) -> Task | None:
        """What the search found when it last judged the move."""
        return self._tasks.get(move)

    def promising_first(self, moves: list[int]) -> list[int]:
        return sorted(moves, key=lambda move: -task.promise if (task := self._task_of(move)) else 0)
