"""A component, as the search takes it: each place is its own junction and its own resource."""

from __future__ import annotations

import cython

from cornered.core.lists import offers_and_one_way
from cornered.core.network import Network
from cornered.solvers.search.search import Subgame

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import new_bytes, new_ints, scratch_ints


def without(offers: Adjacency, one_way: Adjacency) -> Adjacency:
    """The offers that are neither loops nor one-way."""
    start = start_array = new_ints(offers.size + 1)
    heads = heads_array = scratch_ints(offers.start[offers.size])
    lone = new_ints(offers.size, -1)  # the latest tail whose arc to it has no reverse
    count = 0
    for tail in range(offers.size):
        lone[tail] = tail
        for arc in range(one_way.start[tail], one_way.start[tail + 1]):
            lone[one_way.heads[arc]] = tail
        for arc in range(offers.start[tail], offers.start[tail + 1]):
            if lone[offers.heads[arc]] != tail:
                heads[count] = offers.heads[arc]
                count += 1
        start[tail + 1] = count
    return Adjacency(offers.size, start_array, heads_array[:count])


def subgame_of(network: Network) -> Subgame:
    size = network.graph.size
    offers, one_way = offers_and_one_way(network.graph, network.loops)
    leads, two_way = offers.heads_array[: offers.start_array[size]], without(offers, one_way)
    # A matching at every node pays only where most moves can be reversed.
    paired = two_way if 2 * len(two_way.heads_array) >= len(leads) else None
    return Subgame(offers, leads, network.copy_counters(), new_bytes(size), new_ints(size, -1), paired)
