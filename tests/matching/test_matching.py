import csv
import itertools
import pickle
from functools import partial
from random import Random

import igraph
import networkx as nx
import numpy as np
import pytest
import rustworkx
from exhaustive import graph_game
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from scipy.sparse import csgraph

import cornered
from benchmarks import families
from cornered import Graph, InputError, Maze, maximum_bipartite_matching, maximum_matching
from cornered.core import lists
from cornered.core.threads import Watch
from cornered.matching import greedy
from cornered.matching.bipartite import bands
from cornered.matching.bipartite.picks import match_scattered_rows
from cornered.matching.bipartite.route import CHEQUERED, match_far, match_grid
from cornered.matching.matcher import UnitMatcher
from cornered.matching.trees import match_hanging_trees

pytestmark = pytest.mark.kernels
seeds = st.integers(0, 2**32).map(Random)


def random_graph(random, most=30):
    size = random.randint(1, most)
    return nx.gnm_random_graph(size, random.randint(0, 2 * size), seed=random)


def random_matrix(random):
    shape = random.randint(0, 12), random.randint(0, 12)
    return np.random.default_rng(random.getrandbits(32)).random(shape) < random.choice([0.1, 0.2, 0.4])


def matching_size(graph):
    return len(nx.max_weight_matching(graph, maxcardinality=True))


def assert_proved(board):
    assert cornered.verify(board, cornered.certify(board)).winning == len(board.winning_starts())


def test_every_graph_of_up_to_seven_vertices():
    for graph in nx.graph_atlas_g():
        assert Graph(graph).winning_starts() == graph_game(len(graph), graph.edges).winning_moves()


@given(seeds)
def test_the_result_keeps_its_definitions(random):
    graph = random_graph(random)
    matching = maximum_matching(graph)
    assert nx.is_matching(graph, set(matching.pairs))
    assert matching.size == len(matching.pairs) == matching_size(graph)
    assert matching.pair_array.tolist() == list(map(list, matching.pairs))
    mates = dict(matching.pairs) | {other: one for one, other in matching.pairs}
    assert dict(matching.mate) == {vertex: mates.get(vertex) for vertex in graph}
    deficient = {v for v in graph if matching_size(nx.restricted_view(graph, [v], [])) == matching.size}
    barrier = nx.node_boundary(graph, deficient)
    assert matching.decomposition == (deficient, barrier, set(graph) - deficient - barrier)
    assert matching.is_bipartite == nx.is_bipartite(graph)
    if matching.is_bipartite:
        assert len(matching.vertex_cover) == matching.size
        assert all(
            one in matching.vertex_cover or other in matching.vertex_cover for one, other in graph.edges
        )
        assert sorted(np.concatenate([matching.blocks.row_order, matching.blocks.column_order])) == sorted(
            graph
        )
    else:
        with pytest.raises(InputError, match="odd cycle"):
            _ = matching.vertex_cover


@settings(max_examples=3 * settings().max_examples)
@given(seeds)
def test_a_matrix_gets_a_cover_and_the_finest_triangular_form(random):
    dense = random_matrix(random)
    matching = maximum_bipartite_matching(sparse.csr_array(dense))
    assert dense[tuple(matching.pairs.T)].all()
    assert [
        [row, column] for row, column in enumerate(matching.row_mates) if column >= 0
    ] == matching.pairs.tolist()
    assert matching.column_mates[matching.pairs[:, 1]].tolist() == matching.pairs[:, 0].tolist()
    rows, columns = matching.vertex_cover
    assert len(rows) + len(columns) == matching.size == maximum_bipartite_matching(dense).size
    assert not np.delete(np.delete(dense, rows, 0), columns, 1).any()
    blocks = matching.blocks
    assert (sorted(blocks.row_order), sorted(blocks.column_order)) == tuple([*range(n)] for n in dense.shape)
    for earlier, later in itertools.combinations(blocks, 2):
        assert not dense[np.ix_(later.rows, earlier.columns)].any()
    diagonal = [list(pair) for block in blocks for pair in zip(*block, strict=False)]
    assert sorted(diagonal) == matching.pairs.tolist()
    for block in blocks:
        if len(block.rows) == len(block.columns):
            assert csgraph.connected_components(dense[np.ix_(*block)], connection="strong")[0] == 1


@given(seeds)
def test_counters_are_copies(random):
    graph = random_graph(random, 12)
    graph.add_edges_from((v, v) for v in graph if random.random() < 0.2)
    counters = {v: random.choice([0, 1, 1, 2, 3, 5]) for v in graph}
    copies = [(v, copy) for v in graph for copy in range(counters[v])]
    joined = [(a, b) for a, b in itertools.combinations(copies, 2) if graph.has_edge(a[0], b[0])]
    board, expanded = Graph(graph, counters=counters), Graph(joined, vertices=copies)
    assert board.winning_starts() == {v for v, _ in expanded.winning_starts()}
    assert maximum_matching(board).size == maximum_matching(expanded).size


@given(seeds)
def test_huge_counters(random):
    graph = random_graph(random, 200)
    graph.add_edges_from((v, v) for v in graph if random.random() < 0.05)
    near = random.choice([10**12, 10**6])
    choices = [1, 2, near, near - 1, near - 2, near // 2, near // 2 + 1]
    assert_proved(Graph(graph, counters={v: random.choice(choices) for v in graph}))


BIPARTITE = {
    **{
        f"maze, {walls}% walls": partial(families.maze, walls=walls / 100) for walls in (0, 2, 10, 20, 30, 40)
    },
    **{f"random, degree {degree}": partial(families.two_sided, degree=degree) for degree in (2, 3, 5, 10)},
    "power law": partial(families.two_sided, degree=6, skew=3),
    "path": families.path,
    "layered": partial(families.from_both_ends, trap=families.layered),
    "greedy trap": partial(families.from_both_ends, trap=families.greedy_trap),
}
GENERAL = {
    **{
        f"king maze, {walls}% walls": partial(families.king_maze, walls=walls / 100) for walls in (10, 40, 60)
    },
    "triangulation": families.triangulation,
    **{f"random, degree {degree}": partial(families.uniform, degree=degree) for degree in (2, 3, 5, 10)},
    "triangle chain": families.triangle_chain,
    "nested blossoms": partial(families.from_both_ends, trap=families.nested_blossoms),
}


# Past 2^18 arcs a shuffled graph takes the paths that read ahead.
@pytest.mark.parametrize("size", [3000, 200_000])
@pytest.mark.parametrize("numbering", ["in order", "shuffled"])
class TestFamilies:
    @pytest.mark.parametrize("family", BIPARTITE)
    def test_bipartite(self, family, size, numbering):
        matrix = families.biadjacency(BIPARTITE[family], size, numbering)
        matching = maximum_bipartite_matching(matrix)
        rows, columns = matching.vertex_cover
        assert len(rows) + len(columns) == matching.size == len(set(matching.pairs[:, 1]))
        assert matrix[tuple(matching.pairs.T)].all()
        assert (np.isin(matrix.tocoo().row, rows) | np.isin(matrix.tocoo().col, columns)).all()

    @pytest.mark.parametrize("family", GENERAL)
    def test_general(self, family, size, numbering):
        assert_proved(Graph(families.edge_list(GENERAL[family], size, numbering)))


@pytest.mark.parametrize("moves", ["orthogonal", "knight"])
@pytest.mark.parametrize("largest", [2000, 1 << 22])
@given(seeds)
def test_a_maze_matched_in_bands(moves, largest, random):
    shape = random.randint(300, 900), random.randint(1, 24)
    is_open = np.random.default_rng(random.getrandbits(32)).random(shape) > random.choice([0, 0.03, 0.1, 0.3])
    maze = Maze(is_open, moves)
    graph, mate = maze.network.graph, greedy.unmatched(maze.network.present)
    greedy.match_greedily(graph, mate, graph.size, 2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bands, "LARGEST", largest)
        bands.match_in_bands(graph, mate, match_grid)
    match_grid(graph, mate)
    maze.matcher = UnitMatcher(maze.network, mate)
    assert_proved(maze)


def test_a_huge_maze_is_matched_alike_on_any_number_of_threads(monkeypatch):
    is_open, pairs = np.random.default_rng(5).random((1500, 1500)) > 0.1, []
    for threads in "13":
        monkeypatch.setenv("CORNERED_THREADS", threads)
        pairs.append(maximum_matching(maze := Maze(is_open)).pair_array)
    assert np.array_equal(*pairs)
    assert_proved(maze)


# In each, an active place strays among those that were given up, and so opens a path to them.
@pytest.mark.parametrize(("side", "seed"), [(30, 26035), (50, 14222), (100, 5555)])
def test_push_relabel_ends(side, seed):
    maze = Maze(np.random.default_rng(seed).random((side, side)) > 0.1)
    graph, mate = maze.network.graph, greedy.unmatched(maze.network.present)
    match_far(graph, mate, CHEQUERED, greedy.match_greedily(graph, mate, graph.size, 2))
    assert greedy.count_pairs(mate) == len(maximum_matching(maze).vertex_cover)


@pytest.mark.parametrize("moves", ["orthogonal", "king", "knight", "hex"])
@pytest.mark.parametrize("walls", [0, 0.02, 0.1, 0.3, 0.5])
def test_large_mazes(moves, walls):
    assert_proved(Maze(np.random.default_rng(3).random((301, 251)) >= walls, moves))


def test_the_public_data(shared):
    with open(shared / "data" / "expected.tsv") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            if not row["file"].endswith("Pd.mtx"):
                assert_proved(cornered.load(shared / "data" / row["file"]))


class TestOtherLibraries:
    def test_labels_are_the_callers(self):
        edges = [("a", "b"), ("b", "c"), ("a", "b")]
        named = igraph.Graph.TupleList(edges)
        for data in (
            edges,
            iter(edges),
            nx.MultiGraph(edges),
            named,
            {"b": ["a", "c"]},
            nx.Graph(edges).edges,
            np.array(edges),
        ):
            assert Graph(data).winning_starts() == {"a", "c"}

    def test_counters_with_labels_go_by_label(self):
        class Series(list):
            def items(self):
                return zip("cba", self, strict=True)

        assert Graph([("a", "b"), ("b", "c")], counters=Series([0, 1, 2])).counters.tolist() == [2, 1, 0]

    def test_results_pickle(self):
        matrix = maximum_bipartite_matching([[0, 1, 0], [1, 1, 1]])
        assert pickle.loads(pickle.dumps(matrix)).pairs.tolist() == matrix.pairs.tolist()
        assert pickle.loads(pickle.dumps(maximum_matching([(1, 2)]))).mate == {1: 2, 2: 1}

    @given(st.lists(st.tuples(*[st.integers(-(2**63), 2**63 - 1) | st.integers(0, 9)] * 2), min_size=1))
    def test_sparse_labels(self, edges):
        board = Graph(np.array(edges, np.int64), directed=np.True_)
        assert (board.places(), sorted(board.edges())) == (sorted({*sum(edges, ())}), sorted({*edges}))

    def test_rustworkx_indices_with_gaps(self):
        graph = rustworkx.generators.path_graph(5)
        graph.remove_node(1)
        assert Graph(graph).winning_starts() == [0, 2, 4]

    def test_direction_follows_the_data(self):
        arcs = [(0, 1), (1, 2), (2, 3)]
        worked = rustworkx.PyDiGraph()
        worked.extend_from_edge_list(arcs)
        for data in (nx.DiGraph(arcs), igraph.Graph(arcs, directed=True), worked, sparse.eye_array(4, k=1)):
            assert Graph(data).winning_starts() == [1, 3]
            assert Graph(data, directed=False).winning_starts() == []
            assert maximum_matching(data).size == 2

    @pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int32, np.int64, np.uint64])
    def test_edge_arrays(self, dtype):
        top = np.iinfo(dtype).max
        assert Graph(np.array([[top, 3], [3, 9]], dtype)).winning_starts() == [9, top]

    def test_views_and_lines_are_taken_as_they_come(self):
        path, grid = nx.path_graph(3), nx.grid_2d_graph(2, 2)
        assert Graph(path, counters=path.degree).counters.tolist() == [1, 2, 1]
        assert Graph(path, counters=path.nodes(data="c", default=4)).counters.tolist() == [4, 4, 4]
        assert len(Graph(nx.to_dict_of_dicts(grid)).edges()) == 4
        assert Maze(iter([".#\r\n", "..\n"])).shape == Maze("\n  .#\n  ..\n").shape == (2, 2)
        assert repr(maximum_matching([(1, 2)]).mate) == "Mates({1: 2, 2: 1})"

    def test_a_hub_with_counters(self):
        leaves = np.arange(1, 300_000)  # Far too many for each to scan the hub's edges.
        assert np.array_equal(
            Graph(np.column_stack([0 * leaves, leaves]), counters=2).winning_starts(), leaves
        )

    def test_empty_and_isolated(self):
        for data in ([], nx.Graph(), np.empty((0, 2), int), sparse.csr_array((0, 0)), igraph.Graph()):
            assert (maximum_matching(data).pairs, Graph(data).winning_starts()) == ([], [])
        assert Graph([(0, 1)], vertices=3).winning_starts() == [2]
        assert maximum_bipartite_matching(sparse.csr_array((2, 0))).row_mates.tolist() == [-1, -1]

    @pytest.mark.parametrize("index", [np.int32, np.int64])
    @pytest.mark.parametrize("layout", ["csr", "csc", "coo", "lil", "dok", "bsr"])
    def test_untidy_sparse_entries_are_read_and_left_alone(self, index, layout):
        # Unsorted and repeated entries, a stored zero at (1, 1), and two that cancel at (2, 2).
        parts = [1.0, 1, 1, 0, 1, 1, -1], [1, 0, 1, 1, 0, 2, 2], [0, 3, 5, 7]
        matrix = sparse.csr_array((parts[0], np.array(parts[1], index), np.array(parts[2], index)))
        matrix.indices, matrix.indptr = matrix.indices.astype(index), matrix.indptr.astype(index)
        given = matrix if layout == "csr" else matrix.copy().asformat(layout)
        assert maximum_bipartite_matching(given).pairs.tolist() == [[0, 1], [1, 0]]
        assert Graph(given).winning_starts() == [2]
        assert (matrix.data.tolist(), matrix.indices.tolist(), matrix.indptr.tolist()) == parts

    @pytest.mark.parametrize("indices", [[0, 2], [-1, 0], [0, 2**32]])
    def test_a_malformed_matrix_is_refused(self, indices):
        matrix = sparse.csr_array(np.eye(2))
        matrix.indices = np.array(indices)
        with pytest.raises(InputError, match="malformed"):
            maximum_bipartite_matching(matrix)

    @pytest.mark.parametrize(
        ("call", "cause"),
        [
            (lambda: Graph([(1, 2, 3)]), "edge 0"),
            (lambda: Graph({"a": "bob"}), "neighbours of 'a'"),
            (lambda: Graph([(1, 2), (2, 3)], vertices=3), "vertex 3"),
            (lambda: Graph([(1, 2)], counters=[1.0, 2.5]), "place 1 must be a whole number"),
            (lambda: Graph([{"source": 1, "target": 2}]), "edge 0"),
            (lambda: Graph({(1, 2): {"weight": 5}}), "seems to hold a weight"),
            (lambda: Graph({"a": [("b", 5)], "b": [("a", 5)]}), "seems to hold a weight"),
            (lambda: Graph([], vertices="carol"), "one string"),
            (lambda: Graph([(1, 2)], counters=-1), "the counter is negative"),
            (lambda: Maze(". #\n. ."), "cell 2 of this row is ' '"),
            (lambda: Maze([".."]).solve("5"), "budget"),
            (lambda: Maze([".."]).solve(5, True), "progress must be a function"),
            (lambda: cornered.WordChain(["ab"], 5), "not a linking rule"),
            (lambda: cornered.WordChain(["ab"], lambda word: None), "the word 'ab'"),
            (lambda: cornered.certify(nx.path_graph(3)), "expected a Maze"),
            (lambda: cornered.Position(cornered.ChangingRow([1])), "not a ChangingRow"),
            (lambda: Graph("graph.txt"), "cornered.load"),
            (lambda: Graph(np.ones((3, 3))), "sparse"),
            (lambda: Graph([(1, 2)], counters={3: 1}), "not a place"),
            (lambda: Graph([(1, 2)], counters={1: 10**12 + 1}), "limit"),
            (lambda: Graph([], vertices=10**10), "limit"),
            (lambda: Maze(["..", "."]), r"rows\[1\]: this row has 1 cells"),
            (lambda: Maze([".x"]), "'x'"),
            (lambda: Maze(np.broadcast_to(True, (10**5, 10**5))), "limit"),
        ],
    )
    def test_bad_input_names_its_cause(self, call, cause):
        with pytest.raises(InputError, match=cause):
            call()


def test_an_interrupted_question_can_be_asked_again():
    """Each row has a column to itself, so the matching never needs the lists of the columns."""
    rows = np.arange(300_000)
    matrix = sparse.csr_array((np.ones(2 * len(rows)), (np.r_[rows, rows], np.r_[rows, rows + 1])))
    matching = cornered.maximum_bipartite_matching(matrix)

    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), Watch(interrupt):
        matching.decomposition  # noqa: B018
    assert len(matching.decomposition.deficient.columns) == len(rows) + 1


@pytest.mark.parametrize("columns", [40_000, 70_000, 100_000])
def test_a_large_scattered_table_with_empty_rows(columns):
    rows, heads = np.random.default_rng(columns).integers([[3], [0]], [[69_997], [columns]], (2, 280_000))
    matrix = sparse.csr_array((np.ones(len(rows)), (rows, heads)), shape=(70_000, columns))
    pairs = cornered.maximum_bipartite_matching(matrix).pairs
    assert matrix[pairs[:, 0], pairs[:, 1]].all()
    assert (
        len({*pairs[:, 1].tolist()}) == len(pairs) == (csgraph.maximum_bipartite_matching(matrix) >= 0).sum()
    )


@pytest.mark.parametrize("numbering", families.NUMBERINGS)
@pytest.mark.parametrize(("degree", "skew"), [(4, 2), (8, 2), (11, 3)])
def test_a_large_skewed_table_with_rows_to_push(numbering, degree, skew):
    family = partial(families.two_sided, degree=degree, rows=0.45, skew=skew)
    matrix = families.biadjacency(family, 150_000, numbering)
    pairs = maximum_bipartite_matching(matrix).pairs
    assert matrix[pairs[:, 0], pairs[:, 1]].all()
    assert len({*pairs[:, 0].tolist()}) == len({*pairs[:, 1].tolist()}) == len(pairs)
    assert len(pairs) == (csgraph.maximum_bipartite_matching(matrix) >= 0).sum()


@pytest.mark.parametrize("by_trees", [False, True])
@given(seeds)
def test_the_roots_that_scattered_starts_leave_are_enough(by_trees, random):
    rows, columns = random.randint(1, 300), random.randint(1, 300)
    edges = [
        (random.randrange(rows), random.randrange(columns))
        for _ in range(random.randint(1, random.choice([1, 4]) * (rows + columns)))
    ]
    matrix = sparse.csr_array((np.ones(len(edges)), np.array(edges, np.int32).T), shape=(rows, columns))
    graph = lists.from_rows(matrix.indptr.data, matrix.indices.data, columns, True)
    mate = np.full(rows + columns, -1, np.int32)
    roots = match_scattered_rows(graph, mate.data, rows)
    if by_trees:
        lists.list_columns(graph, rows)
        roots = match_hanging_trees(graph, mate.data, rows)
    match_far(graph, mate.data, rows, roots)
    matched = np.flatnonzero(mate >= 0)
    assert (mate[mate[matched]] == matched).all()
    assert {(row, mate[row] - rows) for row in matched[matched < rows]} <= set(edges)
    assert len(matched) == 2 * (csgraph.maximum_bipartite_matching(matrix) >= 0).sum()


def test_a_long_shuffled_path_is_matched_whole():
    assert (
        maximum_bipartite_matching(families.biadjacency(families.path, 400_000, "shuffled")).size == 200_000
    )
