"""Each row of "In place of the call that you have", through the other library's own checks."""

from random import Random

import igraph
import networkx as nx
import numpy as np
import pytest
import rustworkx
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.sparse import csgraph

from cornered import InputError, maximum_bipartite_matching, maximum_matching

seeds = st.integers(0, 2**32).map(Random)


def two_sided(random):
    """With the sides interleaved, and labels that are not positions."""
    graph = nx.bipartite.random_graph(random.randint(1, 7), random.randint(1, 7), 0.3, seed=random)
    mixed = nx.Graph()
    mixed.add_nodes_from(random.sample(list(graph.nodes(data=True)), len(graph)))
    mixed.add_edges_from(graph.edges)
    return mixed, {vertex for vertex, side in mixed.nodes(data="bipartite") if side == 0}


@given(seeds)
def test_scipy(random):
    shape = random.randint(1, 9), random.randint(1, 9)
    matrix = sparse.random_array(shape, density=0.3, format="csr", rng=random.getrandbits(32))
    matrix.data[::3] = 0
    ours = maximum_bipartite_matching(matrix, explicit_zeros=True)
    assert ours.size == csgraph.structural_rank(matrix)
    stored = set(zip(*matrix.tocoo().coords, strict=True))
    for mates, kind, step in ((ours.column_mates, "row", -1), (ours.row_mates, "column", 1)):
        theirs = csgraph.maximum_bipartite_matching(matrix, perm_type=kind)
        assert (mates.dtype, mates.shape, sum(mates == -1)) == (theirs.dtype, theirs.shape, sum(theirs == -1))
        assert {pair[::step] for pair in enumerate(mates) if pair[1] >= 0} <= stored
        assert len(set(mates) - {-1}) == ours.size


@given(seeds)
def test_networkx_and_rustworkx(random):
    graph = nx.gnm_random_graph(12, random.randint(0, 20), seed=random)
    graph.add_edge(3, 3)
    ours, theirs = set(maximum_matching(graph).pairs), nx.max_weight_matching(graph, maxcardinality=True)
    assert nx.is_maximal_matching(graph, ours) and len(ours) == len(theirs)
    worked = rustworkx.networkx_converter(graph)
    worked.remove_node(3)
    ours = set(maximum_matching(worked).pairs)
    assert rustworkx.is_matching(worked, ours) and rustworkx.is_maximal_matching(worked, ours)
    assert len(ours) == len(rustworkx.max_weight_matching(worked, max_cardinality=True))


@given(seeds)
def test_networkx_bipartite(random):
    graph, top = two_sided(random)
    matching = maximum_matching(graph)
    ours, theirs = matching.to_dict(), nx.bipartite.maximum_matching(graph, top)
    assert nx.is_matching(graph, ours) and (type(ours), len(ours)) == (type(theirs), len(theirs))
    cover = set(matching.vertex_cover)
    assert len(cover) == len(nx.bipartite.to_vertex_cover(graph, ours, top))
    assert not nx.restricted_view(graph, cover, []).edges


@given(seeds, st.booleans())
def test_igraph(random, named):
    source, top = two_sided(random)
    graph = igraph.Graph.from_networkx(source)
    graph.vs["type"] = [vertex not in top for vertex in source]
    if named:
        graph.vs["name"] = list(map(str, source))
    ours = igraph.Matching(graph, maximum_matching(graph).to_list(), "type")
    assert ours.is_maximal() and len(ours) == len(ours.edges()) == len(graph.maximum_bipartite_matching())
    assert maximum_bipartite_matching(graph).shape == (len(top), len(source) - len(top))


@given(seeds)
def test_declared_sides_are_kept(random):
    graph, top = two_sided(random)
    matching = maximum_matching(graph)
    assert set(matching.blocks.row_order) == top
    for result in (matching, maximum_bipartite_matching(graph), maximum_bipartite_matching(edges=graph)):
        assert result.size == matching.size
        assert all(row in top and graph.has_edge(row, column) for row, column in result.pairs + result.usable)


def test_sides_that_are_absent_or_untrue():
    graph = nx.path_graph(3)
    with pytest.raises(InputError, match="`bipartite` attribute"):
        maximum_bipartite_matching(graph)
    nx.set_node_attributes(graph, {0: 0, 1: 1, 2: 1}, "bipartite")
    with pytest.raises(InputError, match=r"\(1, 2\) stays within one side"):
        maximum_bipartite_matching(graph)
    assert maximum_matching(graph).vertex_cover == [1]


def test_pairs_keep_their_columns_order():
    edges = [("ann", "day"), ("ann", "night"), ("bob", "day")]
    assert sorted(maximum_matching(edges).pairs) == edges[1:] == sorted(maximum_matching(edges).forced)
    array = np.array([[1, 0], [2, 3]], np.int32)
    matching = maximum_matching(array)
    array[:] = 10**9
    assert matching.pair_array.tolist() == [[1, 0], [2, 3]]
