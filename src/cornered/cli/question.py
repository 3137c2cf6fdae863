"""The options that pick one start, or one range of a row, to explain."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import Any

import cornered
from cornered.boards.base import Board
from cornered.boards.notation import from_text
from cornered.cli.progress import search_progress
from cornered.errors import InputError
from cornered.solvers.row.ranges import span_fault


def add_question(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--start", metavar="PLACE", help="explain one start: a cell as in 2,3, a vertex, a place or a word")
    add("--range", nargs=2, type=int, metavar=("L", "R"), help="on a row: explain L, with play kept to L..R")


def explained(board: Board[Any], options: Namespace) -> cornered.Explanation:
    start, stop = None if options.start is None else from_text(board, options.start), None
    if options.range:
        left, stop = options.range
        if not 1 <= left <= stop <= len(board.places()):
            raise InputError(span_fault(left, stop, len(board.places())))
        start = left - 1
    with search_progress() as progress:
        return cornered.explain(board, start, stop, budget=options.budget, progress=progress)
