"""Wrapping moves are no fixed offsets, so they are listed. The grid of the others is kept for matching."""

from __future__ import annotations

import cython

from cornered.core.grid import Grid
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.network import Network

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import Bytes, new_bytes, new_ints, poll, scratch_ints

Step = tuple[int, int]


def listed_moves(grid: Grid, exists: Bytes, steps: list[Step], wraps: tuple[bool, bool]) -> Adjacency:
    """Along an axis that wraps, no step is negative."""
    rows, columns, origin, stride = grid.rows, grid.columns, grid.origin, grid.stride
    around_rows, around_columns = wraps
    downs, rights = new_ints(len(steps)), new_ints(len(steps))
    for index in range(len(steps)):
        downs[index], rights[index] = steps[index]
    start = start_array = new_ints(len(exists) + 1)
    heads = heads_array = scratch_ints(len(steps) * rows * columns + 1)
    count = place = 0
    with cython.nogil:
        for row in range(rows):
            for column in range(columns):
                while place <= origin + row * stride + column:
                    start[place] = count
                    place += 1
                if place & 0x3FFFF == 0:
                    poll()
                for index in range(len(downs) if exists[place - 1] else 0):
                    to_row, to_column = row + downs[index], column + rights[index]
                    to_row -= rows if around_rows and to_row >= rows else 0
                    to_column -= columns if around_columns and to_column >= columns else 0
                    if 0 <= to_row < rows and 0 <= to_column < columns:
                        heads[count] = origin + to_row * stride + to_column
                        count += exists[heads[count]]
        while place < len(start):
            start[place] = count
            place += 1
    return Adjacency(len(exists), start_array, heads_array[:count])


def wrapped(grid: Grid, exists: Bytes, offsets: tuple[Step, ...], wraps: tuple[bool, bool]) -> Network:
    rows, columns = grid.rows, grid.columns
    around_rows, around_columns = wraps

    def reduced(down: int, right: int) -> Step:
        return down % rows if around_rows else down, right % columns if around_columns else right

    steps = {reduced(*step) for step in offsets} if rows and columns else set()
    steps = {(down, right) for down, right in steps if abs(down) < rows and abs(right) < columns}
    directed = steps != {reduced(-down, -right) for down, right in steps}
    check_size(len(steps) * rows * columns // (1 if directed else 2), "moves", MAX_EDGES)
    # Going round an odd number of rows or columns swaps the colours of a chessboard.
    odd_rows, odd_columns = around_rows and rows % 2, around_columns and columns % 2
    chequered = all((down + right) % 2 and not down * odd_rows | right * odd_columns for down, right in steps)
    graph = listed_moves(grid, exists, sorted(steps - {(0, 0)}), wraps)
    loops = exists if (0, 0) in steps else new_bytes(len(exists))
    network, flat = Network(graph, exists, loops, None, directed, chequered), grid.network(exists)
    if flat.chequered and not flat.directed:
        network.flat = flat.graph
    return network
