"""Pairs whose two sides have labels of their own, as `match` reads them from a table or a matrix."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cornered.boards.graph import Graph
from cornered.core.graphs.numbering import Labels
from cornered.core.naming import Listed
from cornered.errors import InputError


def label_list(labels: Labels) -> list[Any]:
    return labels.labels(np.arange(len(labels), dtype=np.int64).data)


class TwoSided(NamedTuple):
    rows: Labels
    columns: Labels
    ends: NDArray[np.int32]  # (position in rows, position in columns) for each pair, perhaps repeated
    names: tuple[str, str] | None = None  # what a header calls the two sides

    def graph(self, directed: bool = False) -> Graph:
        """With the rows first, and any arcs leading from them."""
        rows, columns = label_list(self.rows), label_list(self.columns)
        if not set(rows).isdisjoint(columns):
            raise InputError("its rows and columns share labels, so it is no graph, but `match` pairs them")
        ends = self.ends + np.array([0, len(rows)], np.int32)
        return Graph.from_numbers(Listed(rows + columns), ends, directed)
