"""A game in progress, for a terminal. Users' text is never read as markup."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rich.text import Text

from cornered.boards.maze import Maze
from cornered.boards.position import Position
from cornered.boards.row import Row
from cornered.core.places import Places
from cornered.draw.text import maze_lines, row_lines

Moves = list[Any] | Places[Any]

MOST_PLACES = 14
MARKS = {
    "@": ("token", "bold reverse red"),
    "+": ("legal move", "bold green"),
    "*": ("winning move", "bold yellow"),
    "o": ("entered", "blue"),
    "#": ("wall", "dim"),
}


def window(length: int, centre: int, room: int) -> range:
    first = max(min(centre - room // 2, length - room), 0)
    return range(first, min(first + room, length))


def styled(line: str) -> Text:
    text = Text(line, no_wrap=True)
    for mark, (_, style) in MARKS.items():
        text.highlight_regex(rf"(?<!\w){re.escape(mark)}(?!\w)", style)
    return text


def key(lines: list[str]) -> str:
    return "   ".join(
        f"{mark} {name}" for mark, (name, _) in MARKS.items() if any(mark in line for line in lines)
    )


def maze_view(maze: Maze, game: Position[Any], winning: Moves, room: tuple[int, int]) -> Iterator[str]:
    moves = game.moves
    centre = (moves or winning or maze.places() or [(0, 0)])[-1 if moves else 0]
    margin = len(str(maze.shape[0]))
    rows = window(maze.shape[0], centre[0], max(room[1] - 10, 7))
    columns = window(maze.shape[1], centre[1], max((room[0] - margin) // 2 - 1, 7))
    marks = {"o": moves, "+": game.legal_moves() if moves else [], "*": winning, "@": moves[-1:]}
    lines = maze_lines(maze, marks, (rows, columns))
    # Column numbers are written downwards, one digit to a line.
    numbers = [str(column + 1).rjust(len(str(columns.stop))) for column in columns]
    for digits in zip(*numbers, strict=True):
        yield " ".join([" " * margin, *digits])
    for row, line in zip(rows, lines, strict=True):
        yield " ".join([str(row + 1).rjust(margin), *line])
    yield key(lines)
    if (len(rows), len(columns)) != maze.shape:
        yield f"Showing {len(rows)} by {len(columns)} of {maze.shape[0]:,} by {maze.shape[1]:,} cells."


def row_view(row: Row, game: Position[Any], winning: Moves) -> list[str]:
    moves = game.moves
    first = (moves[-1:] or winning or [0])[0]
    places = window(len(row), first + MOST_PLACES // 2 - 1, MOST_PLACES)
    spent = Counter(moves)
    marks = ["@" * (place == game.token) + "*" * (place in winning) for place in places]
    lines = row_lines(places, counter=[row.counters[place] - spent[place] for place in places], mark=marks)
    return [*lines, key(lines)] if any(marks) else lines[:-1]


def position_view(game: Position[Any], winning: Moves, room: tuple[int, int]) -> Iterator[Text]:
    """As much of a maze or row as fits `room`, in columns and lines. Other boards have no view."""
    board = game.board
    if isinstance(board, Maze):
        yield from map(styled, filter(None, maze_view(board, game, winning, room)))
    elif isinstance(board, Row):
        yield from map(styled, row_view(board, game, winning))
