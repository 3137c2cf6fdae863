"""Maximum matching of any graph."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.graph import Graph
from cornered.boards.network import NetworkBoard
from cornered.core.arrays import holding
from cornered.core.places import Places
from cornered.errors import InputError
from cornered.matching import structure
from cornered.matching.general import sides
from cornered.matching.greedy import count_pairs, unmatched
from cornered.matching.matcher import UnitMatcher, maximum_matcher
from cornered.matching.structure import Blocks, Decomposition, Flags, Numbers


class Mates(Mapping[Any, Any]):
    """Each vertex's partner, or None."""

    def __init__(self, board: NetworkBoard[Any], mate: NDArray[np.int32]) -> None:
        self._naming, self._places, self._mate = board._naming, board.places(), mate

    def __getitem__(self, vertex: Any) -> Any:
        if vertex not in self._places:
            raise KeyError(vertex)
        partner = int(self._mate[self._naming.number(vertex)])
        return self._naming.label(partner) if partner >= 0 else None

    def __iter__(self) -> Iterator[Any]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __repr__(self) -> str:
        shown = ", ".join(f"{vertex!r}: {self[vertex]!r}" for vertex in islice(self, 20))
        return f"Mates({{{shown}{', ...' * (len(self) > 20)}}})"


class Matching:
    """In the caller's labels. Everything but `size` is worked out when first asked for.

    With counters this is a b-matching: each vertex is used up to its counter, and a pair may repeat.
    """

    def __init__(self, board: NetworkBoard[Any]) -> None:
        self._board = board
        self._matcher = matcher = (
            maximum_matcher(board._network.undirected()) if board.directed else board.matcher()
        )
        self.size = count_pairs(matcher.mate) if isinstance(matcher, UnitMatcher) else sum(matcher.times)

    @cached_property
    def numbered(self) -> tuple[Numbers, Numbers]:
        """The pairs, flat and in the board's own numbers, and their `times`."""
        return tuple(np.asarray(array, np.int64) for array in self._matcher.used_edges())  # type: ignore[return-value]

    @cached_property
    def pairs(self) -> list[tuple[Any, Any]]:
        """Each matched pair once."""
        ends = self._board._naming.labels(self.numbered[0].data)
        return list(zip(ends[::2], ends[1::2], strict=True))

    @cached_property
    def pair_array(self) -> NDArray[Any]:
        """`pairs` as an array, with one pair along its first axis."""
        ends = self._board._naming.array(self.numbered[0].data)
        return ends.reshape(len(ends) // 2, 2, *ends.shape[1:])

    @property
    def times(self) -> Numbers:
        """How often each of `pairs` is used: always once, unless there are counters."""
        return self.numbered[1]

    def _unit_mates(self, what: str) -> NDArray[np.int32]:
        if self._matcher.mate is None:
            raise InputError(f"with counters a vertex has several partners, so there is no {what}")
        return np.asarray(self._matcher.mate)

    @cached_property
    def mate(self) -> Mates:
        return Mates(self._board, self._unit_mates("one mate"))

    def _places(self, flags: Flags) -> Places[Any]:
        return Places(self._board._naming, flags.tobytes())

    @cached_property
    def _sets(self) -> Decomposition[Flags]:
        network = self._matcher.network
        return structure.decompose(
            network.graph, np.frombuffer(network.present, np.bool_), self._matcher.spare()
        )

    @cached_property
    def decomposition(self) -> Decomposition[Places[Any]]:
        return Decomposition(*map(self._places, self._sets))

    @cached_property
    def _side(self) -> NDArray[np.uint8]:
        network = self._matcher.network
        mate = unmatched(network.present)
        return np.asarray(
            sides.find_sides(network.graph, mate, holding(mate, -1, 0, len(mate), 1), exact=True)
        )

    @property
    def is_bipartite(self) -> bool:
        """Whether there is no odd cycle. A loop counts only where the counter lets it be used."""
        network = self._matcher.network
        looped = (
            network.counters is not None
            and (np.asarray(network.counters)[np.asarray(network.loops) > 0] > 1).any()
        )
        return not looped and sides.MIXED not in self._side

    def _rows(self, what: str) -> Flags:
        if not self.is_bipartite:
            raise InputError(f"the graph has an odd cycle, and only a bipartite graph has {what} here")
        return self._side == sides.LEFT  # type: ignore[no-any-return]

    @cached_property
    def vertex_cover(self) -> Places[Any]:
        """Of a bipartite graph: the fewest vertices, weighted by their counters, that touch every edge."""
        return self._places(structure.vertex_cover(self._sets, self._rows("a vertex cover")))

    @cached_property
    def blocks(self) -> Blocks:
        """Of a bipartite graph. The rows are the side of each component that holds its first vertex."""
        is_row, mate = self._rows("blocks"), self._unit_mates("block form")

        def named(numbers: Numbers) -> NDArray[Any]:
            return self._board._naming.array(numbers.data)

        return structure.dulmage_mendelsohn(self._matcher.network.graph, mate, self._sets, is_row, named)

    def __reduce__(self) -> tuple[Any, ...]:
        return Matching, (self._board,)

    def __repr__(self) -> str:
        return f"<Matching of {self.size:,} pairs>"


def maximum_matching(data: Any) -> Matching:
    """Match a Graph, a Maze, or whatever Graph accepts. The direction of an arc is ignored."""
    return Matching(data if isinstance(data, NetworkBoard) else Graph(data, directed=False))
