"""Any graph, directed or not, with any hashable labels."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cornered.boards.network import NetworkBoard
from cornered.core.counters import numbered_counters
from cornered.core.graphs.adapters import Labels, Vertices, adapt
from cornered.core.network import Network, listed_network
from cornered.errors import InputError


class Graph(NetworkBoard[Any]):
    """From edge pairs, a mapping to neighbours, an (m, 2) array, a SciPy sparse adjacency matrix, or a
    NetworkX, igraph or rustworkx graph.

    `directed` follows the data unless it is given: pairs are undirected, and a matrix is directed when it
    is not symmetric. `vertices`, a count or labels, names vertices that no edge may touch.
    """

    kind = "graph"
    _naming: Labels

    def __init__(
        self,
        data: Any = (),
        directed: bool | None = None,
        counters: Mapping[Hashable, int] | ArrayLike | None = None,
        vertices: Vertices = None,
    ) -> None:
        directed = None if directed is None else bool(directed)
        if isinstance(data, Graph):
            if vertices is not None:
                raise InputError("a Graph has its own vertices: leave out vertices=")
            self._set_up(
                data._naming, data._network.undirected() if directed is False else data._network, counters
            )
        else:
            self._set_up(*adapt(data, directed, vertices), counters)

    def _set_up(self, labels: Labels, network: Network, counters: Any) -> None:
        self._naming = labels
        self._exists = b"\1" * len(labels)
        self._network = network
        if counters is not None:
            self._network = network.with_counters(numbered_counters(counters, labels, self._exists).data)

    @classmethod
    def from_numbers(
        cls, labels: Labels, edges: NDArray[np.integer], directed: bool, counters: Any = None
    ) -> Graph:
        """For readers that have numbered their own labels. Each end is a position in `labels`."""
        if edges.size and not 0 <= edges.min() <= edges.max() < len(labels):
            raise IndexError("an edge's end is not the number of a label")
        graph = cls.__new__(cls)
        ends = np.ascontiguousarray(edges, np.int32).reshape(-1)
        graph._set_up(labels, listed_network(len(labels), ends.data, directed), counters)
        return graph

    def _edge_numbers(self) -> NDArray[np.int32]:
        """Each edge, arc and loop once, as an (m, 2) array of positions in `places()`."""
        return np.asarray(self._network.edges(memoryview(self._exists))).reshape(-1, 2)

    def edges(self) -> list[tuple[Any, Any]]:
        """Each edge, arc and loop once."""
        ends = self._naming.labels(self._edge_numbers().reshape(-1).data)
        return list(zip(ends[::2], ends[1::2], strict=True))

    def __reduce__(self) -> tuple[Any, ...]:
        return Graph.from_numbers, (self._naming, self._edge_numbers(), self.directed, self.counters)

    def __repr__(self) -> str:
        return f"<{'Directed graph' if self.directed else 'Graph'} of {len(self._naming):,} vertices>"
