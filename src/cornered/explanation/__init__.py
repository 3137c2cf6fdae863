"""Why a start wins or loses, in plain words and as places to point at."""

from __future__ import annotations

from typing import Any

from cornered.boards.base import Board
from cornered.boards.network import NetworkBoard
from cornered.boards.row import Row
from cornered.boards.words import WordChain
from cornered.core.clock import Clock, Progress
from cornered.errors import InputError
from cornered.explanation import directed, paired, row, words
from cornered.explanation.result import Explanation, Reason
from cornered.explanation.wording import Wording

__all__ = ["Explanation", "explain"]


def explain(
    board: Board[Any],
    start: Any = None,
    stop: int | None = None,
    *,
    budget: float | None = None,
    progress: Progress | None = None,
) -> Explanation:
    """Explain one start, or the whole board. On a row, `stop` keeps play to the places before it."""
    if not isinstance(board, Row | NetworkBoard | WordChain):
        raise InputError(f"only a maze, graph, row or word chain can be explained, not {board!r}")
    if start is not None and start not in board.places():
        raise InputError(f"{start!r} is not a place of this board")
    if stop is not None and not isinstance(board, Row):
        raise InputError("only a row has ranges")
    number = None if start is None else board._naming.number(start)
    say, clock = Wording(board), Clock(budget, progress)
    if isinstance(board, Row):
        reason = row.explain_range(board, number, stop, say)
    elif isinstance(board, WordChain) and number is not None:
        reason = words.explain_word(board, number, clock, say)
    elif isinstance(board, WordChain):
        reason = words.explain_words(board, board.solve(budget, progress), say)
    elif number is not None and not board._network.present[number]:
        reason = Reason("losing", "components", [say.unusable(number)])
    elif not board.directed:
        reason = paired.explain_pairing(board, number, say)
    elif number is None:
        reason = directed.explain_components(board.solve(budget, progress), say)
    else:
        reason = directed.explain_start(board, number, clock, say)
    return Explanation(board, number, reason)
