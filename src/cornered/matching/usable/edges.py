"""Settle the edges by the Gallai-Edmonds sets and by strong components, and search only for what is left."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from cornered.core import lists
from cornered.core.adjacency import ABSENT
from cornered.core.graphs.table import edge_keys
from cornered.core.memory import new_bytes
from cornered.core.network import Network, listed_network
from cornered.matching.structure import Decomposition, Flags, strong_stages
from cornered.matching.usable.cycles import USABLE, CycleSearch

Edges = NDArray[np.int32]


def sorted_edges(network: Network) -> Edges:
    """Each edge but the loops once, the lower end first, in sorted order."""
    ends = lists.distinct_pairs(network.graph, network.present, False, new_bytes(network.graph.size))
    edges = np.asarray(ends).reshape(-1, 2)
    return edges[np.argsort(edge_keys(*edges.T), kind="stable")]


def usable_and_forced(network: Network, mate: Edges, sets: Decomposition[Flags]) -> tuple[Edges, Edges]:
    edges = sorted_edges(network)
    is_matched = mate[edges[:, 0]] == edges[:, 1]
    # Every edge at a deficient vertex is usable. Those of `rest` need an alternating cycle. No other is.
    is_usable = is_matched | sets.deficient[edges].any(axis=1)
    is_open = sets.rest[edges].all(axis=1) & ~is_matched
    is_usable[is_open] = on_alternating_cycles(edges[is_open], mate)
    has_choice = sets.deficient.copy()
    has_choice[edges[is_usable & ~is_matched]] = True
    return edges[is_usable], edges[is_matched & ~has_choice[edges].any(axis=1)]


def on_alternating_cycles(edges: Edges, mate: Edges) -> Flags:
    """For sorted edges that are not matched, between vertices that are."""
    one, other = edges.T
    # An arc takes an edge and then the pair at its far end, so a cycle of arcs is a closed alternating walk.
    arcs = np.column_stack([one, mate[other], other, mate[one]])
    stage = strong_stages(len(mate), arcs)
    on_cycle: Flags = stage[one] == stage[mate[other]]
    # The shortest such walk is a cycle, unless it can pass through a pair in both directions.
    is_doubtful = on_cycle & (stage[one] == stage[mate[one]])
    if is_doubtful.any():
        on_cycle[is_doubtful] = searched(edges[is_doubtful], mate)
    return on_cycle


def searched(edges: Edges, mate: Edges) -> Flags:
    size, ends = len(mate), edges.reshape(-1)
    degree = np.bincount(ends, minlength=size)
    own_mate = np.where(degree > 0, mate, ABSENT).astype(np.int32)
    order = np.argsort(-degree, kind="stable")[: np.count_nonzero(degree)].astype(np.int32)
    graph, upward = (listed_network(size, ends.data, directed).graph for directed in (False, True))
    return np.asarray(CycleSearch(graph, upward, own_mate.data).settle(order.data)) == USABLE  # type: ignore[no-any-return]
