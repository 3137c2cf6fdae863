"""The calls of the API. Each asks the library, and gives a JSON object or a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

import cornered
from cornered.boards.grundy import known_values
from cornered.errors import InputError
from cornered.explanation.result import Explanation
from cornered.formats import dumps
from cornered.web import games
from cornered.web.games import Answer
from cornered.web.indices import from_numbers, index_count, index_set, place_at
from cornered.web.job import Job
from cornered.web.kinds import check_listed, kind_of, letter_text

MOST_PAIRS = 1_000_000


class Download(NamedTuple):
    content: bytes
    media_type: str = "application/json"


def open_board(job: Job) -> Answer:
    if job.fields.get("moves", list, default=None):
        with job.game():  # A game that is restored with its board must be legal on it.
            pass
    board, opened = job.board, job.cached.opened
    description = kind_of(board).describe(board) | {"spend": board.spend, "misere": board.misere}
    return {"board": description, "account": opened.account, **games.loaded_game(opened.game)}


def letters(job: Job) -> Answer:
    endings: Answer = {"winning": [], "losing": [], "drawn": [], "unknown": []}
    for letter, verdict in kind_of(job.board).letters(job.board, **job.search()).items():
        endings[verdict].append(letter_text(letter))
    return endings


def grundy(job: Job) -> Answer:
    board = job.in_play.board
    check_listed(board)
    found = known_values(board, **job.search())
    values = np.full(index_count(board), None)
    values[found.starts.mask.ravel()] = found.values_array.tolist()
    values[found.unknown.mask.ravel()] = -1
    return {"values": values.tolist()}


def explanation(job: Job) -> Explanation:
    index = job.fields.get("start", int, default=job.span.start if job.span else None)
    start = None if index is None else place_at(job.board, index)
    return cornered.explain(job.board, start, job.span.stop if job.span else None, **job.search())


def explain(job: Job) -> Answer:
    reason, board = explanation(job)._reason, job.board
    sets = {
        "winning": index_set(from_numbers(board, max(reason.winning_starts, reason.grouped, key=len))),
        "unknown": index_set(from_numbers(board, reason.unknown)),
        "drawn": index_set(from_numbers(board, reason.drawn)),
        "kernel": index_set(from_numbers(board, reason.kernel)),
        "barrier": index_set(from_numbers(board, reason.barrier)),
        "component": index_set(from_numbers(board, reason.component)),
    }
    return {
        "verdict": reason.verdict,
        "paragraphs": reason.paragraphs,
        "reply": None if reason.reply is None else int(from_numbers(board, [reason.reply])[0]),
        "pairs": from_numbers(board, reason.ends).tolist() if len(reason.ends) <= 2 * MOST_PAIRS else [],
        "lines": [from_numbers(board, line).tolist() for line in reason.lines],
        "path": from_numbers(board, reason.path).tolist(),
        **sets,
    }


def picture(job: Job) -> cornered.Picture:
    if job.fields.get("moves", list, default=None) or job.fields.get("after", str, default=None):
        with job.game() as position:
            return cornered.picture(position)
    if job.fields.get("grundy", bool, default=False):
        return cornered.picture(job.in_play.board, "grundy", **job.search())
    is_explained = job.fields.get("explained", bool, default=False) or job.span
    return cornered.picture(explanation(job) if is_explained else job.board, **job.search())


EXPORTS: dict[str, Callable[[Job], Download]] = {
    "svg": lambda job: Download(picture(job).svg().encode(), "image/svg+xml"),
    "png": lambda job: Download(picture(job).png(), "image/png"),
    "board": lambda job: Download(dumps(job.board)),
    "game": lambda job: Download(games.saved_game(job)),
    "certificate": lambda job: Download(cornered.certify(job.board, **job.search()).dumps()),
}


def export(job: Job) -> Download:
    what = job.fields.get("what", str)
    if what not in EXPORTS:
        raise InputError(f'"what" must be one of {", ".join(EXPORTS)}')
    return EXPORTS[what](job)


CALLS: dict[str, Callable[[Job], Answer | Download]] = {
    "open": open_board,
    "solve": games.start_verdicts,
    "letters": letters,
    "grundy": grundy,
    "explain": explain,
    "play": games.play,
    "best": games.best,
    "review": games.review,
    "export": export,
}
