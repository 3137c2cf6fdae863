"""`cornered play`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import cornered
from cornered.cli import DONE
from cornered.cli.inputs import add_reading_options, load_subject
from cornered.cli.options import add_budget, add_path
from cornered.errors import InputError

MOVE_BUDGET = 5.0


def add_arguments(parser: ArgumentParser) -> None:
    add_path(parser, "file", metavar="FILE", help="a board, or a saved game to resume")
    summary = "place the token, or move it once it is placed (default: whoever is to play next)"
    parser.add_argument("--side", choices=["placer", "mover"], help=summary)
    add_budget(parser, MOVE_BUDGET)
    add_reading_options(parser)


def run(options: Namespace) -> int:
    from cornered.cli.session import Session

    if options.file == "-":
        raise InputError("your moves come from standard input, so the board must come from a file")
    subject = load_subject(options.file, options)
    game = subject if isinstance(subject, cornered.Position) else subject.position()
    side = len(game.moves) % 2 if options.side is None else int(options.side == "mover")
    Session(game, side, options.budget).run()
    return DONE
