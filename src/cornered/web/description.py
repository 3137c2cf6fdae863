"""What the page needs in order to draw a board. That of a maze or a row is also a source to edit."""

from __future__ import annotations

from typing import Any

import numpy as np

from cornered.boards.base import Board
from cornered.boards.graph import Graph
from cornered.boards.maze import Maze
from cornered.boards.row import Row
from cornered.core.limits import check_size
from cornered.core.streams.printing import printable
from cornered.draw import layout
from cornered.web.indices import index_count, packed

MAX_LISTED = 2_000_000  # places with a label or a counter of their own
MAX_EXACT = 2**53 - 1  # in a JavaScript number
Description = dict[str, Any]


def check_listed(board: Board[Any]) -> None:
    check_size(index_count(board), "labels or counters on the page", MAX_LISTED)


def describe_maze(maze: Maze) -> Description:
    counters = maze.counters
    if counters is not None:
        check_listed(maze)
    return {
        "rows": maze.shape[0],
        "columns": maze.shape[1],
        "open": packed(maze.open),
        "moves": maze.moves,
        "wrap": maze.wrap,
        "counters": None if counters is None else np.where(maze.open, counters, 1).ravel().tolist(),
        "directed": maze.directed,
    }


def describe_graph(graph: Graph) -> Description:
    """One that is too large to lay out comes without its edges."""
    size, edges, counters = index_count(graph), graph._edge_numbers(), graph.counters
    is_drawn = size <= layout.MAX_VERTICES and len(edges) <= layout.MAX_EDGES
    return {
        "directed": graph.directed,
        "counters": None if counters is None else counters.tolist(),
        "edge_count": len(edges),
        "edges": edges.ravel().tolist() if is_drawn else None,
        "points": layout.layout(size, edges).round(3).tolist() if is_drawn else None,
    }


def describe(board: Board[Any]) -> Description:
    if isinstance(board, Maze):
        return {"kind": "maze", **describe_maze(board)}
    check_listed(board)
    if isinstance(board, Row):
        counters = " ".join(map(str, board.counters.tolist()))
        return {"kind": "row", "counters": counters, "reach": min(board.reach, MAX_EXACT)}
    labels = [printable(str(place)) for place in board.places()]
    if isinstance(board, Graph):
        return {"kind": "graph", "labels": labels, **describe_graph(board)}
    return {"kind": "words", "labels": labels}
