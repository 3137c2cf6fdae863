"""From a request's source to a board: a file's content, a painted maze, or a typed row."""

from __future__ import annotations

import re
from typing import Any

import numpy as np

from cornered.boards.base import Board
from cornered.boards.maze import Maze
from cornered.boards.row import Row
from cornered.core.limits import check_size
from cornered.core.streams.packing import unpacked
from cornered.core.streams.scanner import Scanner
from cornered.errors import InputError
from cornered.formats import parse, parse_game
from cornered.formats.native import GAME
from cornered.formats.reading import naming_faults
from cornered.web.fields import Fields

# Only these reach a reader. None of them can name a file.
READING_OPTIONS: dict[str, tuple[type, ...]] = {
    "format": (str,),
    "directed": (bool,),
    "header": (bool,),
    "moves": (str, list),
    "wrap": (bool, str),
    "reach": (int,),
    "link": (str,),
}
SAVED_GAME = re.compile(rb'\s*\{.*?"format"\s*:\s*"%s"' % GAME.encode(), re.DOTALL)


def read_file(source: Fields) -> tuple[Board[Any], list[Any]]:
    name = source.get("name", str, default="the text")
    text = source.get("text", str, default=None)
    with naming_faults(name):
        content = unpacked(source.binary("data") if text is None else text.encode(errors="surrogatepass"))
    if SAVED_GAME.match(content):
        game = parse_game(content, name)
        return game.board, game.moves
    options = {key: source.get(key, *kinds, default=None) for key, kinds in READING_OPTIONS.items()}
    return parse(content, name, **options), []


def read_maze(source: Fields) -> Maze:
    rows, columns, bits = source.get("rows", int), source.get("columns", int), source.binary("open")
    check_size(max(rows * columns, rows, columns), "cells")
    if min(rows, columns) < 0 or len(bits) != (rows * columns + 7) // 8:
        raise InputError(f'"open" does not hold a bit for each of {rows} by {columns} cells')
    cells = np.unpackbits(np.frombuffer(bits, np.uint8), count=rows * columns, bitorder="little")
    counters = source.list_of("counters", int, default=None)
    if counters is not None and len(counters) != cells.size:
        raise InputError('"counters" does not hold a number for each cell')
    return Maze(
        cells.view(np.bool_).reshape(rows, columns),
        source.get("moves", str, list, default="orthogonal"),
        source.get("wrap", bool, str, default=False),
        None if counters is None else np.reshape(counters, (rows, columns)),
    )


def read_row(source: Fields) -> Row:
    """The counters are text, because they pass what a JavaScript number holds."""
    counters = Scanner(source.get("counters", str).encode(errors="replace")).numbers
    return Row(np.asarray(counters), source.get("reach", int, default=1))


def read_source(source: Fields) -> tuple[Board[Any], list[Any]]:
    """The board, and the moves that came with it in a saved game."""
    kind = source.get("kind", str)
    if kind == "file":
        return read_file(source)
    if kind not in ("maze", "row"):
        raise InputError('the "kind" of a source must be "file", "maze" or "row"')
    return read_maze(source) if kind == "maze" else read_row(source), []
