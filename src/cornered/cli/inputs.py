"""The options that say how to read a board, shared by every subcommand that takes one."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from typing import TYPE_CHECKING, Any

from cornered.boards.words.links import LINKS
from cornered.cli.options import add_path
from cornered.core.grid import MOVES
from cornered.core.streams.files import read_file, source_name
from cornered.formats.catalogue import FORMATS
from cornered.formats.reading import interpret

if TYPE_CHECKING:
    from cornered.boards.base import Board
    from cornered.boards.position import Position


def moves(text: str) -> str | list[tuple[int, int]]:
    if text.lower() in MOVES:
        return text.lower()
    steps = [int(step) for step in re.findall(r"[+-]?\d{1,18}", text)]
    if not steps or len(steps) % 2 or not re.fullmatch(r"(?:[\s,;()\[\]]|[+-]?\d{1,18}(?!\d))+", text):
        raise ArgumentTypeError(f"choose {', '.join(MOVES)}, or give offsets down and right, as in '0,1 1,0'")
    return list(zip(steps[::2], steps[1::2], strict=True))


def add_reach(parser: Any) -> None:
    parser.add_argument("--reach", type=int, metavar="M", help="how far right the token may move in a row")


def add_reading_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading the board")
    add = group.add_argument
    add("--format", choices=FORMATS, metavar="NAME", help=f"one of {', '.join(FORMATS)} (default: detect it)")
    add("--directed", action=BooleanOptionalAction, help="whether a graph's edges are one-way")
    add("--header", action=BooleanOptionalAction, help="whether an edge list's first line names its columns")
    add("--moves", type=moves, help=f"in a maze: {', '.join(MOVES)}, or offsets as in --moves='0,1 1,0'")
    add("--wrap", action="store_const", const=True, help="join a maze's opposite edges")
    for way, edges in (("horizontal", "left and right edges"), ("vertical", "top and bottom")):
        add(f"--wrap-{way}", dest="wrap", action="store_const", const=way, help=f"join only its {edges}")
    add_path(group, "--counters", metavar="FILE", help="a grid of counters, or lines of label,counter")
    add_reach(group)
    add("--link", choices=LINKS, help="how a word links to the next (default: letters)")


def read_input(path: str, options: Namespace, door: str) -> Any:
    given = {
        name: getattr(options, name) for name in ("directed", "header", "moves", "wrap", "reach", "link")
    }
    board = interpret(read_file(path), source_name(path), options.format, given, door)
    if options.counters is None:
        return board
    from cornered.formats.counter_file import with_counters

    return with_counters(board, read_file(options.counters), source_name(options.counters))


def load_board(path: str, options: Namespace) -> Board[Any]:
    return read_input(path, options, "read")  # type: ignore[no-any-return]


def load_subject(path: str, options: Namespace) -> Board[Any] | Position[Any]:
    """A saved game as a position, and any other file as a board."""
    return read_input(path, options, "read_subject")  # type: ignore[no-any-return]


def load_matchable(path: str, options: Namespace) -> Any:
    """A board; or a SciPy sparse array, from a matrix whose rows are to be paired with its columns."""
    return read_input(path, options, "read_matchable")
