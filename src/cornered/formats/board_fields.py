"""Each kind of board as the fields of a JSON object, and back."""

from __future__ import annotations

from collections.abc import Callable
from math import isfinite
from typing import Any

import numpy as np

from cornered.boards.base import Board
from cornered.boards.graph import Graph
from cornered.boards.maze import Maze
from cornered.boards.row import Row
from cornered.boards.words import WordChain
from cornered.boards.words.links import LINKS
from cornered.core.limits import check_size
from cornered.core.naming import Integers, Listed
from cornered.core.streams.printing import json_array
from cornered.errors import InputError
from cornered.formats.maze_text import text_rows

Fields = dict[str, Any]


def stored(label: Any) -> Any:
    """A label as the JSON value that `restored` turns back into it."""
    if isinstance(label, np.integer | np.floating | np.str_ | np.bool_):
        label = label.item()
    if type(label) is tuple:
        return list(map(stored, label))
    if type(label) in (str, int, bool, type(None)) or (type(label) is float and isfinite(label)):
        return label
    raise InputError(f"cannot save the label {label!r}: JSON holds text, numbers, None and tuples of them")


def restored(value: Any) -> Any:
    return tuple(map(restored, value)) if isinstance(value, list) else value


def field(fields: Fields, key: str, *kinds: type) -> Any:
    if type(fields.get(key)) not in kinds:
        raise InputError(f'"{key}" is {"not of the right type" if key in fields else "missing"}')
    return fields[key]


def maze_fields(maze: Maze) -> Fields:
    rows = [row.decode() for row in text_rows(maze)]
    return {"moves": maze.moves, "wrap": maze.wrap, "rows": rows}


def read_maze(fields: Fields) -> Maze:
    rows, moves, wrap = (
        field(fields, "rows", list),
        fields.get("moves", "orthogonal"),
        fields.get("wrap", False),
    )
    return Maze(rows, moves, wrap, fields.get("counters"))


def graph_fields(graph: Graph) -> Fields:
    names = graph._naming.names
    vertices: Any
    if isinstance(names, range):
        vertices = {"first": names.start, "count": len(names)}
    else:
        vertices = names.tolist() if isinstance(names, np.ndarray) else list(map(stored, names))
    edges = json_array(graph._edge_numbers().ravel().astype(np.int64).data)
    return {"directed": graph.directed, "vertices": vertices, "edges": edges}


def read_vertices(vertices: Any) -> Integers | Listed[Any]:
    if isinstance(vertices, dict):
        first, count = field(vertices, "first", int), field(vertices, "count", int)
        check_size(count, "vertices")
        if count < 0 or not -(2**63) <= first <= 2**63 - count:
            raise InputError('the range of "vertices" is not one of 64-bit numbers')
        return Integers(range(first, first + count))
    names = list(map(restored, vertices))
    if len(set(names)) < len(names):
        raise InputError('a label stands twice in "vertices"')
    return Listed(names)


def read_graph(fields: Fields) -> Graph:
    labels, ends = (
        read_vertices(field(fields, "vertices", dict, list)),
        np.asarray(field(fields, "edges", list, np.ndarray)),
    )
    if ends.size and (ends.size % 2 or ends.dtype.kind != "i" or ends.min() < 0 or ends.max() >= len(labels)):
        raise InputError('"edges" must hold pairs of positions in "vertices", counted from 0')
    return Graph.from_numbers(labels, ends, field(fields, "directed", bool), fields.get("counters"))


def link_name(chain: WordChain) -> str | None:
    """The named rule that gives the chain's links, if one does."""
    for name, rule in LINKS.items():
        try:
            if all(rule(word) == link for word, link in zip(chain.words, chain.links, strict=True)):
                return name
        except ValueError:
            continue
    return None


def word_fields(chain: WordChain) -> Fields:
    return {"words": chain.words, "link": link_name(chain) or stored(chain.links)}


def read_words(fields: Fields) -> WordChain:
    words, link = field(fields, "words", list), field(fields, "link", str, list)
    if isinstance(link, list):
        link = dict(zip(map(str.strip, words), restored(link), strict=True)).__getitem__
    return WordChain(words, link)


def row_fields(row: Row) -> Fields:
    return {"reach": row.reach}


def read_row(fields: Fields) -> Row:
    return Row(field(fields, "counters", list, np.ndarray), field(fields, "reach", int))


# The writer and the reader of each kind of board.
KINDS: dict[str, tuple[Callable[[Any], Fields], Callable[[Fields], Board[Any]]]] = {
    "maze": (maze_fields, read_maze),
    "graph": (graph_fields, read_graph),
    "word chain": (word_fields, read_words),
    "row": (row_fields, read_row),
}


def board_fields(board: Board[Any]) -> Fields:
    fields = {"kind": board.kind, **KINDS[board.kind][0](board)}
    counters = getattr(board, "counters", None)
    if counters is not None:
        fields["counters"] = json_array(counters.data) if counters.ndim == 1 else counters.tolist()
    return fields


def board_of(fields: Fields) -> Board[Any]:
    kind = field(fields, "kind", str)
    if kind not in KINDS:
        raise InputError(f"{kind!r} is not a kind of board: choose {', '.join(KINDS)}")
    try:
        return KINDS[kind][1](fields)
    except InputError:
        raise
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise InputError(f"this saved {kind} is malformed: {error}") from None
