"""Judge the moves of one position in play."""

from __future__ import annotations

from collections.abc import Sequence

from cornered.core.clock import Clock
from cornered.game.verdicts import WINNING
from cornered.solvers.search.rounds import take_turns
from cornered.solvers.search.search import Task

GLANCES = 1 << 12


def glance(tasks: Sequence[Task]) -> None:
    """Look up what is known, whatever the clock says, so that a proved game is never thrown away."""
    for task in tasks[:GLANCES]:
        if task.is_open and not task.effort:
            task.search.advance(task, 0)
            task.search.pause()


def settle_moves(tasks: Sequence[Task], clock: Clock, until_win: bool) -> None:
    distinct = list(dict.fromkeys(tasks))
    glance(distinct)
    if not (until_win and any(task.verdict == WINNING for task in distinct)):
        for task in take_turns(distinct, clock):
            if until_win and task.verdict == WINNING:
                return
