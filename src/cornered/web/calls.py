"""The calls of the API. Each asks the library, and gives a JSON object or a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import cornered
from cornered.boards.base import Board
from cornered.boards.network import NetworkBoard
from cornered.boards.position import Position
from cornered.boards.row import Row
from cornered.errors import InputError, UnsettledError
from cornered.explanation import Explanation
from cornered.formats import dumps
from cornered.web.description import describe
from cornered.web.indices import flag_set, from_numbers, index_of, index_set, place_at, place_set
from cornered.web.job import Job

Answer = dict[str, Any]
MOST_PAIRS = 1_000_000


class Download(NamedTuple):
    content: bytes
    media_type: str = "application/json"


def open_board(job: Job) -> Answer:
    if job.fields.get("moves", list, default=None):
        with job.game():  # A game that is restored with its board must be legal on it.
            pass
    return {"board": describe(job.board), "moves": job.table.saved_moves}


def start_verdicts(board: Board[Any], job: Job) -> Answer:
    solution = board.solve(**job.search())
    unknown = index_set([]) if solution.complete else flag_set(solution.unknown.mask)
    return {"winning": flag_set(solution.winning_starts.mask), "unknown": unknown}


def solve(job: Job) -> Answer:
    return start_verdicts(job.playing_table().board, job)


def explanation(job: Job) -> Explanation:
    index = job.fields.get("start", int, default=job.span.start if job.span else None)
    start = None if index is None else place_at(job.board, index)
    return cornered.explain(job.board, start, job.span.stop if job.span else None, **job.search())


def explain(job: Job) -> Answer:
    reason, board = explanation(job).reason, job.board
    sets = {
        "winning": index_set(from_numbers(board, max(reason.winning_starts, reason.grouped, key=len))),
        "unknown": index_set(from_numbers(board, reason.unknown)),
        "barrier": index_set(from_numbers(board, reason.barrier)),
        "component": index_set(from_numbers(board, reason.component)),
    }
    return {
        "verdict": reason.verdict,
        "paragraphs": reason.paragraphs,
        "reply": None if reason.reply is None else int(from_numbers(board, [reason.reply])[0]),
        "pairs": from_numbers(board, reason.ends).tolist() if len(reason.ends) <= 2 * MOST_PAIRS else [],
        "path": from_numbers(board, reason.path).tolist(),
        **sets,
    }


def legal_moves(position: Position[Any]) -> Answer:
    board = position.board
    if position.token is not None:
        return place_set(board, position.legal_moves())
    counters = board.counters if isinstance(board, Row | NetworkBoard) else None
    return flag_set(board.places().mask if counters is None else counters > 0)


def play(job: Job) -> Answer:
    """Before the token is placed the moves are the starts, which come as masks without being listed."""
    with job.game() as position:
        answer = {"legal": legal_moves(position)}
        if not job.fields.get("hints", bool, default=False):
            return answer
        if position.token is None:
            return answer | start_verdicts(position.board, job)
        winning, _, unknown = position.judge_moves(**job.search())
        return answer | {"winning": place_set(job.board, winning), "unknown": place_set(job.board, unknown)}


def best(job: Job) -> Answer:
    with job.game() as position:
        try:
            move, is_proven = position.best_move(**job.search()), True
        except UnsettledError as error:
            move, is_proven = error.partial.likeliest, False
    return {"move": None if move is None else index_of(job.board, move), "proven": is_proven}


def review(job: Job) -> Answer:
    with job.game() as position:
        mistakes = position.review(**job.search())
    return {"mistakes": [{"ply": each.ply, "better": index_of(job.board, each.better)} for each in mistakes]}


def picture(job: Job) -> cornered.Picture:
    if job.fields.get("moves", list, default=None):
        with job.game() as position:
            return cornered.picture(position)
    is_explained = job.fields.get("explained", bool, default=False) or job.span
    return cornered.picture(explanation(job) if is_explained else job.board, **job.search())


def saved_game(job: Job) -> bytes:
    with job.game() as position:
        return dumps(position)


EXPORTS: dict[str, Callable[[Job], Download]] = {
    "svg": lambda job: Download(picture(job).svg().encode(), "image/svg+xml"),
    "png": lambda job: Download(picture(job).png(), "image/png"),
    "board": lambda job: Download(dumps(job.board)),
    "game": lambda job: Download(saved_game(job)),
    "certificate": lambda job: Download(cornered.certify(job.board).dumps()),
}


def export(job: Job) -> Download:
    what = job.fields.get("what", str)
    if what not in EXPORTS:
        raise InputError(f'"what" must be one of {", ".join(EXPORTS)}')
    return EXPORTS[what](job)


CALLS: dict[str, Callable[[Job], Answer | Download]] = {
    "open": open_board,
    "solve": solve,
    "explain": explain,
    "play": play,
    "best": best,
    "review": review,
    "export": export,
}
