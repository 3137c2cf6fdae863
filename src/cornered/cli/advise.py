"""`cornered advise`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from cornered.boards.base import Board
from cornered.boards.judgement import Advice
from cornered.boards.notation import as_json, as_text
from cornered.boards.position import Position
from cornered.cli import DONE, SOME_UNKNOWN
from cornered.cli.inputs import add_reading_options, load_subject
from cornered.cli.listing import listing
from cornered.cli.options import add_path, seconds
from cornered.cli.progress import search_progress
from cornered.core.streams.files import write_file
from cornered.core.streams.printing import json_object, printable
from cornered.errors import InputError
from cornered.formats.place_list import load_items, places_of

USUAL_BUDGET = 5.0
VERDICTS = {
    "win": "Play {}: it wins.",
    "draw": "Play {}: it draws, and no move wins.",
    "loss": "Every move loses against perfect play. Play {} to last.",
    "unknown": "Try {}. That is a guess: nothing was proved in time, and a larger --budget may help.",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_path(parser, "file", metavar="FILE", help="a board or a saved game, or - for standard input")
    add("--after", metavar="X", help="where the token is: a cell, a vertex, a place, any word, or its ending")
    add_path(
        parser, "--used", metavar="FILE", help="what has been played, one a line; in order if moves are spent"
    )
    add("--json", action="store_true", help="print the best move and every verdict as JSON")
    summary = f"search so long, and for every move (default {USUAL_BUDGET:g}, and only until a win is proved)"
    add("--budget", type=seconds, metavar="SECONDS", help=summary)
    add_reading_options(parser)


def groups_of(board: Board[Any], advice: Advice[Any]) -> dict[str, Any]:
    drawn = {"drawn": advice.moves.drawn} if board.spend == "nothing" else {}
    return advice.moves._asdict() | drawn


def summary(board: Board[Any], advice: Advice[Any]) -> Iterator[str]:
    if advice.best is None:
        yield f"There is no move: the mover has {'won' if advice.outcome == 'win' else 'lost'}."
        return
    yield VERDICTS[advice.outcome].format(printable(as_text(board, advice.best)))
    for name, moves in groups_of(board, advice).items():
        if moves:
            yield f"{len(moves):,} {name}{', likeliest first' * (name == 'unknown')}: {listing(board, moves)}"


def position_of(options: Namespace) -> Position[Any]:
    subject = load_subject(options.file, options)
    if isinstance(subject, Position):
        if options.after is not None or options.used:
            raise InputError("a saved game knows its own moves: leave out --after and --used")
        return subject
    after = None if options.after is None else subject._said(options.after)
    used = places_of(load_items(options.used), options.used, subject._said) if options.used else []
    if subject.spend == "moves":
        used = list(pairwise(used if after is None or used[-1:] == [after] else [*used, after]))
    return subject.position(after=after, used=used)


def run(options: Namespace) -> int:
    if options.file == options.used == "-":
        raise InputError("standard input can hold the board or what is used, but not both")
    game = position_of(options)
    with search_progress() as progress:
        if options.budget is None:
            advice = game.advise(USUAL_BUDGET, progress)
        else:
            advice = game.advise(options.budget, progress, others=options.budget)
    board = game.board
    if options.json:
        fields = {
            name: [as_json(board, move) for move in moves] for name, moves in groups_of(board, advice).items()
        }
        best = None if advice.best is None else as_json(board, advice.best)
        write_file("-", json_object({**fields, "best": best, "outcome": advice.outcome}))
    else:
        print(*summary(board, advice), sep="\n")
    return SOME_UNKNOWN if advice.outcome == "unknown" else DONE
