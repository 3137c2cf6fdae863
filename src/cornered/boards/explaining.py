"""Why a start wins or loses, in plain words and as places to point at."""

from __future__ import annotations

from typing import Any

from cornered.boards.base import Board, check_board
from cornered.core.clock import Clock, Progress
from cornered.explanation.result import Explanation


def explain(
    board: Board[Any],
    start: Any = None,
    stop: int | None = None,
    *,
    budget: float | None = None,
    progress: Progress | None = None,
) -> Explanation:
    """Say why one start wins or loses, or the whole board. It costs a solve, and linear time more.

    On a row, `stop` keeps play to the places before it. `budget` and `progress` are as for `Board.solve`.
    """
    check_board(board)
    number = None if start is None else board._number(start)
    return Explanation(board, number, board._reason(number, stop, Clock(budget, progress)))
