import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cornered.core.network import listed_network

pytestmark = pytest.mark.kernels
places = st.integers(0, 3)


def pairs_of(network):
    return sorted(map(tuple, np.reshape(network.edges(repeats=True), (-1, 2)).tolist()))


@given(st.lists(st.tuples(places, places)), st.lists(places, min_size=4, max_size=4), st.booleans())
def test_repeated_pairs_are_kept(pairs, counters, directed):
    network = listed_network(4, np.array(pairs, np.int32).ravel().data, directed)
    network = network.with_counters(np.array(counters, np.int64).data)
    arcs = sorted(pair for pair in pairs if counters[pair[0]] and counters[pair[1]])
    edges = sorted((min(pair), max(pair)) for pair in arcs)
    assert pairs_of(network) == (arcs if directed else edges)
    assert pairs_of(network.undirected()) == edges
