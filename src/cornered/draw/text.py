"""A maze or a row as lines of text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set

from cornered.boards.maze import Maze
from cornered.core.naming import Cell


def maze_lines(
    maze: Maze, marks: Mapping[str, Iterable[Cell]], window: tuple[range, range] | None = None
) -> list[str]:
    """One character a cell, for the rows and columns of `window` or for all. Later marks lie on top."""
    rows, columns = window or map(range, maze.shape)
    layers = [
        (mark, cells if isinstance(cells, Set) else set(cells))
        for mark, cells in reversed([(".", maze.places()), *marks.items()])
    ]

    def character(cell: Cell) -> str:
        for mark, cells in layers:
            if cell in cells:
                return mark
        return "#"

    return ["".join([character((row, column)) for column in columns]) for row in rows]


def row_lines(places: range, **headed: Iterable[object]) -> list[str]:
    """A table with a column for each place, counted from 1, and a line for each keyword."""
    numbered = {"place": range(places.start + 1, places.stop + 1), **headed}
    table = [[heading, *map(str, values)] for heading, values in numbered.items()]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["  ".join(map(str.rjust, line, widths)).rstrip() for line in table]
