"""List a network's game: on its places, or with its edges as the resources."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cornered.core import lists
from cornered.core.adjacency import Adjacency
from cornered.core.memory import copied, new_ints
from cornered.core.network import Network, all_present, listed_network
from cornered.game.classes import classes_of, counting
from cornered.game.listing import Listing
from cornered.game.model import NetworkGame, spend


def network_listing(game: NetworkGame) -> Listing:
    network, size = game.network, game.network.graph.size
    pairs = np.asarray(game.pairs()).reshape(-1, 2)
    tails, heads = np.ascontiguousarray((pairs if network.directed else np.sort(pairs, axis=1)).T)
    if game.rule.spend == "moves":  # Only then can a pair be repeated.
        by_tail = lists.grouped(size, tails.data)
        _, edges, edge_heads, uses = classes_of(by_tail, heads.data, all_present(len(heads)))
        tails, heads = tails_of(edges), np.asarray(edge_heads)
    edge = np.arange(len(heads), dtype=np.int32)
    if not network.directed:
        back = tails != heads
        tails, heads, edge = np.r_[tails, heads[back]], np.r_[heads, tails[back]], np.r_[edge, edge[back]]
    by_tail = lists.grouped(size, tails.data)
    order, places = np.asarray(by_tail.heads_array), counting(size)
    leads = heads[order].data
    if game.rule.spend == "moves":
        return Listing(
            Adjacency(size, by_tail.start_array, edge[order].data), leads, uses, places, new_ints(size, -1)
        )
    return Listing(
        Adjacency(size, by_tail.start_array, leads), leads, network.copy_counters(), places, places
    )


def tails_of(graph: Adjacency) -> NDArray[np.int32]:
    return np.repeat(np.arange(graph.size, dtype=np.int32), np.diff(graph.start_array[: graph.size + 1]))


def without_moves(game: NetworkGame, used: Sequence[int]) -> Network:
    offers, leads, uses, _, _ = game.listing

    def edge(tail: int, head: int) -> int:
        own = range(offers.start_array[tail], offers.start_array[tail + 1])
        return next((offers.heads_array[offer] for offer in own if leads[offer] == head), -1)

    left = np.asarray(spend(copied(uses), list(map(edge, used[::2], used[1::2]))))
    ends = np.empty((len(left), 2), np.int32)
    ends[np.asarray(offers.heads_array)] = np.column_stack([tails_of(offers), leads])
    network = listed_network(offers.size, np.repeat(ends, left, axis=0).ravel().data, game.network.directed)
    return network.with_counters(game.network.copy_counters())
