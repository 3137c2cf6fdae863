"""Match a table under its capacities, starting from what is left of an earlier answer."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.core.edges import Flags
from cornered.core.graphs.adapters import listed_edges
from cornered.core.graphs.table import COLUMNS, ROWS, Table
from cornered.errors import InputError


def earlier_ends(pairs: Any) -> list[Any] | NDArray[Any]:
    try:
        return listed_edges(pairs, True).ends
    except InputError as error:
        raise InputError(f"keep= takes an earlier result or its pairs: {error.cause}") from None


def kept_edges(table: Table, pairs: Any) -> Flags:
    """Flags for the edges among `pairs`. A pair that is no longer an edge is passed over."""
    ends = earlier_ends(pairs)

    def indices(rows: Any, columns: Any) -> NDArray[np.int64]:
        found = table.find(table.numbered(ROWS, rows), table.numbered(COLUMNS, columns))
        return found[found >= 0]

    found = indices(ends[::2], ends[1::2])
    has_no_row = not len(found) and (table.numbered(ROWS, ends[::2]) < 0).all()
    if has_no_row and len(indices(ends[1::2], ends[::2])):
        raise InputError("the pairs to keep are the wrong way round: each is a row and then its column")
    kept = np.zeros(len(table.edges), np.bool_)
    kept[found] = True
    return kept


def used_edges(table: Table, kept: Flags | None) -> Flags:
    """Flags for the edges of a maximum matching."""
    from cornered.matching.counted.assignment import assign  # A plain matching starts faster without it.

    capacities = table.copy_capacities()

    def most_of(edges: NDArray[np.int32], start: Flags | None) -> Flags:
        flags = None if start is None else start.view(np.uint8).data
        return np.frombuffer(assign(table.shape[0], edges.reshape(-1).data, capacities.data, flags), np.bool_)

    if kept is not None:
        earlier = table.edges[kept]
        if (np.bincount(earlier.reshape(-1), minlength=len(capacities)) > capacities).any():
            kept = kept.copy()
            kept[np.flatnonzero(kept)] = most_of(earlier, None)  # as many as the capacities still allow
    return most_of(table.edges, kept)
