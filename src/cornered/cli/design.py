"""`cornered design`: make a maze, or list the walls that decide one."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import numpy as np

import cornered
from cornered.boards.notation import from_text
from cornered.cli import DONE
from cornered.cli.inputs import add_reading_options, load_board
from cornered.cli.options import add_path
from cornered.core.streams.files import write_file
from cornered.core.streams.printing import json_array, json_object, number_table, plural
from cornered.errors import InputError
from cornered.formats import dumps


def add_arguments(parser: ArgumentParser) -> None:
    jobs = parser.add_subparsers(title="jobs", metavar="JOB", required=True)
    maze = jobs.add_parser("maze", help="make a connected maze with exactly K winning starts")
    maze.add_argument("rows", type=int, metavar="ROWS")
    maze.add_argument("columns", type=int, metavar="COLUMNS")
    maze.add_argument("-k", "--winning-starts", type=int, required=True, metavar="K")
    maze.add_argument("--seed", type=int, default=0, help="the same seed gives the same maze (default 0)")
    add_path(maze, "-o", "--output", metavar="OUT", help="save it, in the format that the name implies")
    maze.set_defaults(job=make_maze)
    walls = jobs.add_parser("walls", help="list the single walls whose addition or removal changes who wins")
    add_path(walls, "file", metavar="FILE")
    walls.add_argument(
        "--start", metavar="ROW,COLUMN", help="who wins from here, and not from the best start"
    )
    walls.add_argument("--json", action="store_true", help='print {"add": [...], "remove": [...]}')
    add_reading_options(walls)
    walls.set_defaults(job=list_walls)


def make_maze(options: Namespace) -> None:
    maze = cornered.design_maze(options.rows, options.columns, options.winning_starts, options.seed)
    if options.output in (None, "-"):
        write_file("-", [dumps(maze, "maze")])
    else:
        cornered.save(maze, options.output)


def list_walls(options: Namespace) -> None:
    maze = load_board(options.file, options)
    if not isinstance(maze, cornered.Maze):
        raise InputError(f"only a maze has walls, and this is a {maze.kind}", options.file)
    start = None if options.start is None else from_text(maze, options.start)
    deciding = cornered.deciding_walls(maze, start).mask
    changes = {
        change: (np.argwhere(deciding & cells) + 1).ravel().data
        for change, cells in (("add", maze.open), ("remove", ~maze.open))
    }
    if options.json:
        write_file("-", json_object({change: json_array(cells, 1) for change, cells in changes.items()}))
        return
    placer_wins = bool(maze.winning_starts()) if start is None else start in maze.winning_starts()
    winner = "Whoever places the token" if placer_wins else "The mover"
    print(f"{winner} wins. That changes with {plural(int(deciding.sum()), 'single wall')}.")
    for change, cells in changes.items():
        if len(cells):
            pieces = number_table(cells, b",", b" ")
            write_file("-", [change.encode(), b": ", b"".join(pieces)[:-1], b"\n"])


def run(options: Namespace) -> int:
    options.job(options)
    return DONE
