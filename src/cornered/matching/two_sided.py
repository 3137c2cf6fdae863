"""Maximum matching of a matrix's rows with its columns."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.core.adjacency import Adjacency
from cornered.core.graphs.sparse import checked_lists, pattern_lists
from cornered.matching import structure
from cornered.matching.bipartite.route import match_rows, spare_in_sides
from cornered.matching.structure import Blocks, Decomposition, Flags, Numbers, Sides


class BipartiteMatching:
    """Rows and columns are counted from 0. Everything but `size` is worked out when first asked for."""

    def __init__(self, biadjacency: Any) -> None:
        self._match(*pattern_lists(biadjacency, True))

    def _match(self, graph: Adjacency, rows: int) -> None:
        self._graph, self.shape = graph, (rows, graph.size - rows)
        self._mate, self.size = match_rows(graph, rows)

    def __getstate__(self) -> tuple[Any, Any, int]:
        rows, columns = self.shape
        pointers = np.asarray(self._graph.start_array[: rows + 1])
        return pointers, np.asarray(self._graph.heads_array[: pointers[-1]]) - rows, columns

    def __setstate__(self, state: tuple[Any, Any, int]) -> None:
        self._match(checked_lists(*state, two_sided=True), len(state[0]) - 1)

    @cached_property
    def row_mates(self) -> NDArray[np.int32]:
        """The column of each row, or -1."""
        rows = self.shape[0]
        return np.asarray(np.maximum(np.asarray(self._mate[:rows]) - rows, -1))

    @cached_property
    def column_mates(self) -> NDArray[np.int32]:
        """The row of each column, or -1."""
        return np.array(self._mate[self.shape[0] :])

    @cached_property
    def pairs(self) -> Numbers:
        """A (size, 2) array of (row, column), in the order of the rows."""
        rows = np.flatnonzero(self.row_mates >= 0)
        return np.column_stack([rows, self.row_mates[rows]])

    @cached_property
    def _sets(self) -> Decomposition[Flags]:
        spare = spare_in_sides(self._graph, self._mate, self.shape[0])
        return structure.decompose(self._graph, np.ones(self._graph.size, np.bool_), spare)

    @property
    def _is_row(self) -> Flags:
        return np.arange(self._graph.size) < self.shape[0]

    def _sides(self, flags: Flags) -> Sides:
        return Sides(np.flatnonzero(flags[: self.shape[0]]), np.flatnonzero(flags[self.shape[0] :]))

    @cached_property
    def decomposition(self) -> Decomposition[Sides]:
        return Decomposition(*map(self._sides, self._sets))

    @cached_property
    def vertex_cover(self) -> Sides:
        """The fewest rows and columns that hold every entry."""
        return self._sides(structure.vertex_cover(self._sets, self._is_row))

    @cached_property
    def blocks(self) -> Blocks:
        def named(numbers: Numbers) -> Numbers:
            return np.where(numbers < self.shape[0], numbers, numbers - self.shape[0])

        return structure.dulmage_mendelsohn(
            self._graph, np.asarray(self._mate), self._sets, self._is_row, named
        )

    def __repr__(self) -> str:
        return f"<BipartiteMatching of {self.size:,} pairs>"


def maximum_bipartite_matching(biadjacency: Any) -> BipartiteMatching:
    """Match rows with columns along the non-zero entries of a SciPy sparse array or a dense matrix."""
    return BipartiteMatching(biadjacency)
