"""Wrapping moves are no fixed offsets, so they are listed."""

from __future__ import annotations

import numpy as np

from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.naming import Cell, Cells
from cornered.core.network import Network, listed_network


def wrapped(naming: Cells, exists: bytes, offsets: tuple[Cell, ...], wraps: tuple[bool, bool]) -> Network:
    is_open = naming.shaped(np.frombuffer(exists, np.bool_))
    rows, columns = is_open.shape
    around_rows, around_columns = wraps

    def reduced(down: int, right: int) -> Cell:
        return down % rows if around_rows else down, right % columns if around_columns else right

    steps = {reduced(*step) for step in offsets} if rows and columns else set()
    steps = {(down, right) for down, right in steps if abs(down) < rows and abs(right) < columns}
    directed = steps != {reduced(-down, -right) for down, right in steps}
    if not directed:
        steps = {max(step, reduced(-step[0], -step[1])) for step in steps}
    check_size(len(steps) * rows * columns, "moves", MAX_EDGES)
    number = np.where(is_open, naming.shaped(np.arange(len(exists), dtype=np.int32)), -1)
    pairs = [np.empty((0, 2), np.int32)]
    for down, right in sorted(steps):
        target = np.roll(number, (-down, -right), (0, 1))
        if not around_rows:
            target[slice(rows - down, None) if down >= 0 else slice(-down)] = -1
        if not around_columns:
            target[:, slice(columns - right, None) if right >= 0 else slice(-right)] = -1
        joined = is_open & (target >= 0)
        pairs.append(np.column_stack([number[joined], target[joined]]))
    network = listed_network(len(exists), np.concatenate(pairs).ravel().data, directed)
    return Network(network.graph, memoryview(exists), network.loops, None, directed)
