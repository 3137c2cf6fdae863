"""The b-matching kernels, by each of their routes, against brute force and SciPy's flow."""

import itertools
from contextlib import contextmanager
from functools import cache
from random import Random

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csgraph, csr_array

import cornered
from benchmarks import shapes
from cornered import Graph, Maze
from cornered.core.network import listed_network
from cornered.core.threads import Watch
from cornered.matching.counted import bands, route
from cornered.matching.counted.matcher import WORTH_PATCHES, CountedMatcher

pytestmark = pytest.mark.kernels
seeds = st.integers(0, 2**32).map(Random)
ROUTES = {"walks": 0, "flow": -1, "usual": route.PATIENCE}
each_route = pytest.mark.parametrize("way", ROUTES)


@contextmanager
def taking(way):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(route, "PATIENCE", ROUTES[way])
        patch.setattr(route, "ODD_PATIENCE", ROUTES[way])
        patch.setattr(route, "GRID_PATIENCE", ROUTES[way])
        yield


def most_pairs_on(edges):
    """A function from counters to the size of a maximum b-matching, by trying everything."""

    @cache
    def most(counters):
        place = next((place for place, left in enumerate(counters) if left), None)
        if place is None:
            return 0
        rest = spent(counters, place)
        others = {one + other - place for one, other in edges if place in (one, other)}
        return max([most(rest), *(1 + most(spent(rest, other)) for other in others if rest[other])])

    return most


def spent(counters, place):
    return (*counters[:place], counters[place] - 1, *counters[place + 1 :])


def matcher_of(edges, counters):
    counters = np.array(counters, np.int64).data
    network = listed_network(len(counters), np.array(edges, np.int32).ravel().data).with_counters(counters)
    return CountedMatcher(network, counters)


def assert_maximum(matcher, edges, counters, most):
    ends, times = map(np.asarray, matcher.used_edges())
    assert {*map(tuple, ends.reshape(-1, 2).tolist())} <= {tuple(sorted(edge)) for edge in edges}
    slack = counters - np.bincount(ends, times.repeat(2), len(counters))
    assert slack.tolist() == list(matcher.slack)
    assert min(slack) >= 0
    assert times.sum() == most(counters)
    spare = [left > 0 and most(spent(counters, at)) == most(counters) for at, left in enumerate(counters)]
    for place in np.flatnonzero(counters).tolist():
        assert matcher.copy().spare_among([place]) == [spare[place]]
    assert matcher.spare_among(np.flatnonzero(counters).tolist()) == [*itertools.compress(spare, counters)]
    assert slack.tolist() == list(matcher.slack)
    assert list(matcher.spare()) == spare


def small_board(random):
    size = random.randint(1, 8)
    edges = [(random.randrange(size), random.randrange(size)) for _ in range(random.randint(0, 2 * size))]
    edges = [(one, other) for one, other in edges if one != other or random.random() < 0.3]
    return edges, tuple(random.choice([0, 1, 1, 1, 2, 2, 3, 4]) for _ in range(size))


@each_route
def test_small_graphs(way):
    random = Random(way)
    with taking(way):
        for _ in range(1500):
            edges, counters = small_board(random)
            assert_maximum(matcher_of(edges, counters), edges, counters, most_pairs_on(edges))


@each_route
def test_small_bipartite_graphs(way):
    random = Random(way)
    with taking(way):
        for _ in range(500):
            edges = [
                (2 * random.randrange(4), 2 * random.randrange(4) + 1) for _ in range(random.randint(5, 14))
            ]
            counters = tuple(random.choice([0, 1, 1, 2, 2, 3, 3, 4]) for _ in range(8))
            assert_maximum(matcher_of(edges, counters), edges, counters, most_pairs_on(edges))


@given(seeds)
def test_it_stays_maximum_through_moves_and_undoing(random):
    edges, counters = small_board(random)
    matcher, most, line = matcher_of(edges, counters), most_pairs_on(edges), []
    for _ in range(12):
        if any(counters) and (not line or random.random() < 0.7):
            place = random.choice([place for place, left in enumerate(counters) if left])
            is_spare = most(spent(counters, place)) == most(counters)
            assert matcher.take(place, not is_spare and random.random() < 0.5) == is_spare
            line.append((place, is_spare, counters))
            counters = spent(counters, place)
        elif line:
            place, is_spare, counters = line.pop()
            matcher.give_back(place, is_spare)
        assert_maximum(matcher, edges, counters, most)


def assert_proved(board):
    assert cornered.verify(board, cornered.certify(board)).winning == len(board.winning_starts())


@each_route
@given(seeds)
def test_larger_graphs_with_hubs(way, random):
    size = random.randint(10, 300)
    edges = [
        (random.randrange(size), random.randrange(size)) for _ in range(random.randint(size // 2, 2 * size))
    ]
    edges += [(hub, random.randrange(size)) for hub in range(random.randint(0, 3)) for _ in range(size // 2)]
    choices = random.choice([[1, 1, 1, 2], [1, 2, 3, 50], [1, 3], [10**12 - 1, 10**12, 10**12 // 2, 1]])
    with taking(way):
        assert_proved(Graph(edges, vertices=size, counters=random.choices(choices, k=size)))


@each_route
@given(seeds)
def test_odd_clusters_between_hubs(way, random):
    hubs, edges = random.randint(1, 4), []
    size = hubs
    for _ in range(random.randint(40, 80) * hubs):
        ring = range(size, size + random.choice([1, 3, 3, 3, 4, 5]))
        edges += zip(ring, [*ring[1:], size], strict=True)
        edges += [(random.choice(ring), random.randrange(hubs)) for _ in range(random.randint(0, 3))]
        size = ring.stop
    choices = random.choice([[3], [1, 3], [10**12 - 1], [10**9, 10**9 + 1], [0, 1, 5, 5, 5, 99]])
    with taking(way):
        assert_proved(Graph(edges, vertices=size, counters=random.choices(choices, k=size)))


def test_a_neighbour_of_a_hub_whose_edges_are_all_repeated():
    edges = [(0, 1)] * 16 + [(1, 2)] * 16 + [(0, 3)] * 17 + [(3, 4), (4, 0)]
    counters = (3, 2, 1, 3, 3) + (0,) * 30
    assert_maximum(matcher_of(edges, counters), edges, counters, most_pairs_on(edges))


@each_route
@pytest.mark.parametrize("moves", ["orthogonal", "king", "knight", "hex", [(0, 0), (0, 1), (0, -1)]])
@pytest.mark.parametrize(("least", "most"), [(0, 2), (1, 9), (1, 10**12), (10**9, 10**9 + 2)])
def test_mazes(way, moves, least, most):
    random = np.random.default_rng(most)
    is_open = random.random((61, 50)) > 0.1
    with taking(way):
        assert_proved(Maze(is_open, moves, counters=random.integers(least, most + 1, is_open.shape)))


@pytest.mark.parametrize("moves", ["orthogonal", "knight"])
@pytest.mark.parametrize(("least", "most"), [(0, 3), (6, 10), (10**9, 10**9 + 2)])
def test_mazes_in_bands_are_matched_alike_on_any_threads(moves, least, most, monkeypatch):
    monkeypatch.setattr(route, "WORTH_BANDS", 0)
    monkeypatch.setattr(route, "PATIENCE_BEFORE_BANDS", -1)
    monkeypatch.setattr(bands, "LARGEST", 2500)
    random = np.random.default_rng(most)
    is_open, counters = random.random((400, 21)) > 0.1, random.integers(least, most + 1, (400, 21))
    found = []
    for threads in "13":
        monkeypatch.setenv("CORNERED_THREADS", threads)
        maze = Maze(is_open, moves, counters=counters)
        found.append(cornered.maximum_matching(maze).times.tolist())
    assert found[0] == found[1]
    assert_proved(maze)


@given(seeds)
def test_sparse_arcs_that_repeat_in_one_direction(random):
    edges = [(random.randrange(8), random.randrange(8)) for _ in range(random.randint(1, 7))]
    arcs = edges + [edge[::-1] for edge in edges] + random.choices(edges, k=3)
    counters = tuple(random.randint(0, 3) for _ in range(8))
    most = most_pairs_on(edges)
    winners = [at for at in range(8) if counters[at] and most(spent(counters, at)) == most(counters)]
    assert Graph(arcs, directed=True, vertices=8, counters=counters).winning_starts() == winners


@pytest.mark.parametrize("shape", shapes.SHAPES)
@pytest.mark.parametrize("shuffled", [False, True])
def test_shapes_that_need_long_walks(shape, shuffled):
    edges, counters = shapes.build(shape, 30_000, shuffled)
    assert_proved(Graph(edges, vertices=len(counters), counters=counters))


@pytest.mark.parametrize("shape", ["ladder", "chain of triangles", "hub of triangles"])
@pytest.mark.parametrize("holes", [0, 50])
def test_large_shuffled_graphs_with_loops_and_empty_places(shape, holes):
    edges, counters = shapes.build(shape, WORTH_PATCHES + 5000, True)
    loops = np.arange(holes).repeat(2).reshape(-1, 2)
    counters[holes : 2 * holes] = 0
    assert_proved(Graph(np.concatenate([edges, loops]), vertices=len(counters), counters=counters))


@each_route
@given(seeds)
def test_regular_graphs_with_level_counters(way, random):
    size = random.randint(1, 60)
    edges = [(place, (place + step) % size) for step in random.sample(range(5), 2) for place in range(size)]
    with taking(way):
        assert_proved(Graph(edges, counters=[10**9 + random.randrange(3) for _ in range(size)]))


def flow_value(rows, pairs, capacities, limit):
    size = len(capacities)
    places = np.arange(size)
    tails = np.concatenate([pairs[:, 0], np.where(places < rows, size, places)])
    heads = np.concatenate([pairs[:, 1], np.where(places < rows, places, size + 1)])
    room = np.concatenate([np.full(len(pairs), limit), capacities]).astype(np.int32)
    network = csr_array((room, (tails.astype(np.int32), heads.astype(np.int32))), shape=(size + 2, size + 2))
    return csgraph.maximum_flow(network, size, size + 1).flow_value


def random_table(random, rows, columns, count, most):
    pairs = np.unique(random.integers([0, rows], [rows, rows + columns], (count, 2)), axis=0)
    return random.permutation(pairs).astype(np.int32), random.integers(0, most + 1, rows + columns)


def assigned(rows, pairs, capacities, kept=None):
    edges = pairs - np.array([0, rows])
    plan = cornered.maximum_bipartite_matching(
        edges=edges,
        rows=rows,
        columns=len(capacities) - rows,
        row_capacities=capacities[:rows],
        column_capacities=capacities[rows:],
        keep=None if kept is None else edges[kept],
    )
    chosen = set(plan.pairs)
    used = np.array([edge in chosen for edge in map(tuple, edges.tolist())])
    assert (np.bincount(pairs[used].ravel(), minlength=len(capacities)) <= capacities).all()
    return used


@each_route
@pytest.mark.parametrize("most", [1, 2, 9])
def test_large_bipartite_graphs_agree_with_a_flow(way, most):
    pairs, counters = random_table(np.random.default_rng(most), 5000, 5000, 25_000, most)
    with taking(way):
        assert sum(matcher_of(pairs, counters).times) == flow_value(5000, pairs, counters, most)


def test_a_flow_among_scattered_places():
    pairs, counters = random_table(np.random.default_rng(0), 50_000, 50_000, 400_000, 9)
    with taking("flow"):
        matcher = matcher_of(pairs, counters)
    assert matcher._uses.links.scattered
    assert sum(matcher.times) == flow_value(50_000, pairs, counters, 9)


@pytest.mark.parametrize("most", [1, 2, 9])
def test_large_tables_agree_with_a_flow(most):
    pairs, capacities = random_table(np.random.default_rng(most), 5000, 5000, 25_000, most)
    capacities = np.maximum(capacities, 1)
    kept = np.append(assigned(5000, pairs[:20_000], capacities), np.zeros(len(pairs) - 20_000, np.bool_))
    used = assigned(5000, pairs, capacities, kept)
    assert used.sum() == assigned(5000, pairs, capacities).sum() == flow_value(5000, pairs, capacities, 1)
    assert (assigned(5000, pairs, capacities, used) == used).all()
    before, after = (np.bincount(pairs[flags].ravel(), minlength=10_000) for flags in (kept, used))
    assert (after >= before).all()
    if most == 1:
        changes = nx.Graph(pairs[used != kept].tolist())
        assert nx.is_forest(changes)
        assert nx.number_connected_components(changes) == used.sum() - kept.sum()


def test_a_solve_that_was_stopped_can_be_begun_again():
    def leave():
        raise ConnectionError

    edges, counters = shapes.build("hub of triangles", 300_000, True)
    board = Graph(edges, vertices=len(counters), counters=counters)
    with pytest.raises(ConnectionError), Watch(leave):
        board.winning_starts()
    assert_proved(board)
