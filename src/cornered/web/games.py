"""The calls about a game: its moves, the best of them, its review, and the game that a file holds."""

from __future__ import annotations

from typing import Any

from cornered.boards.notation import as_text
from cornered.boards.position import Position
from cornered.errors import InputError, UnsettledError
from cornered.formats import dumps
from cornered.web.indices import flag_set, index_of, indices_of, place_set
from cornered.web.job import Job
from cornered.web.kinds import ARROW

Answer = dict[str, Any]
MOST_RANKED = 100
# By who places the token: the players, in the order of their turns.
PLAYERS = {"you": ("person", "computer"), "computer": ("computer", "person"), "friend": ("person", "person")}


def start_verdicts(job: Job) -> Answer:
    solution = job.in_play.board.solve(**job.search())
    sets = {"winning": solution.winning_starts, "drawn": solution.drawn_starts, "unknown": solution.unknown}
    return {name: flag_set(places.mask) for name, places in sets.items()}


def play(job: Job) -> Answer:
    """Before the first move of all, the moves are the starts, which come as masks without being listed."""
    with job.game() as position:
        board, is_new = position.board, position.token is None and not position.used
        used = [*position.used, *[position.after] * (position.after not in position.used)]
        answer = {
            "legal": flag_set(board.openings().mask) if is_new else place_set(board, position.legal_moves()),
            "token": index_of(board, position.token),
            "used": indices_of(board, used if board.spend == "places" else []),
        }
        if not job.fields.get("hints", bool, default=False):
            return answer
        if is_new:
            return answer | start_verdicts(job)
        judged = position.judge_moves(**job.search())
    sets = {"winning": judged.winning, "drawn": judged.drawn, "unknown": judged.unknown}
    answer["ranked"] = indices_of(board, judged.unknown[:MOST_RANKED])
    return answer | {name: place_set(board, places) for name, places in sets.items()}


def best(job: Job) -> Answer:
    with job.game() as position:
        try:
            move, is_proven = position.best_move(**job.search()), True
        except UnsettledError as error:
            move, is_proven = error.partial.likeliest, False
    return {"move": index_of(job.board, move), "proven": is_proven}


def review(job: Job) -> Answer:
    with job.game() as position:
        mistakes = position.review(**job.search())
    return {"mistakes": [{"ply": each.ply, "better": index_of(job.board, each.better)} for each in mistakes]}


def saved_game(job: Job) -> bytes:
    placer = job.fields.get("placer", str, default=None)
    if placer is not None and placer not in PLAYERS:
        raise InputError(f'"placer" must be one of {", ".join(PLAYERS)}')
    with job.game() as position:
        position.players = PLAYERS.get(placer)
        return dumps(position)


def loaded_game(game: Position[Any] | None) -> Answer:
    """A game that names no players is between two people. One that was joined comes as text."""
    if game is None:
        return {"moves": []}
    board = game.board
    if game.after is None and not game.used:
        placer = next((name for name, players in PLAYERS.items() if players == game.players), "friend")
        return {"moves": indices_of(board, game.moves), "placer": placer}
    *trail, after = ["" if place is None else as_text(board, place) for place in (game.after, *game.moves)]
    if board.spend == "moves":
        used = [ARROW.join(as_text(board, end) for end in move) for move in game.used]
    else:
        used = [as_text(board, place) for place in game.used]
        if game.after in game.used:
            del used[game.used.index(game.after)]
    return {"moves": [], "after": after, "used": used + trail}
