"""`cornered draw`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import cornered
from cornered.cli import DONE, SOME_UNKNOWN
from cornered.cli.inputs import add_reading_options, load_subject
from cornered.cli.options import add_budget, add_path, check_output
from cornered.cli.progress import search_progress
from cornered.cli.question import add_question, explained
from cornered.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    add_path(parser, "file", metavar="FILE", help="a board or a saved game, or - for standard input")
    add_path(parser, "-o", "--output", required=True, metavar="OUT", help="a .svg or .png file, or - for SVG")
    views = ["starts", "matching", "decomposition", "grundy", "explanation"]
    parser.add_argument(
        "--view", choices=views, help="what to show (default: starts, or a saved game's moves)"
    )
    add_question(parser)
    add_budget(parser)
    add_reading_options(parser)


def run(options: Namespace) -> int:
    from cornered.draw.pictures import wants_png

    wants_png(options.output)  # A bad name should not wait for a long search.
    is_asked = options.start is not None or options.range is not None
    if is_asked and options.view not in (None, "explanation"):
        raise InputError(
            f"--start and --range draw an explanation, so they do not go with --view {options.view}"
        )
    subject = load_subject(options.file, options)
    check_output(options.output, options.file, options.counters)
    board = subject.board if isinstance(subject, cornered.Position) else subject
    if is_asked or options.view == "explanation":
        picture = cornered.picture(explained(board, options))
    else:
        with search_progress() as progress:
            drawn = board if options.view else subject
            picture = cornered.picture(
                drawn, options.view or "starts", budget=options.budget, progress=progress
            )
    picture.save(options.output)
    return DONE if picture.complete else SOME_UNKNOWN
