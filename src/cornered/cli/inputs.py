"""The options that say how to read a board, shared by every subcommand that takes one."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import Any

from cornered.boards.base import Board


def add_reading_options(parser: ArgumentParser) -> None:
    parser.add_argument("--moves", default="orthogonal")


def load_board(path: str, options: Namespace) -> Board[Any]:
    from cornered.boards.maze import Maze
    from cornered.streams.files import read_file

    return Maze(read_file(path).decode(), moves=options.moves)
