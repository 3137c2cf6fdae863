"""Counters beside PyMaxflow and OR-Tools, and how their time grows with the size."""

from collections.abc import Iterator
from functools import partial

import maxflow
import numpy as np
from numpy.typing import NDArray
from ortools.graph.python.max_flow import SimpleMaxFlow

import cornered
from benchmarks import families, matchings, shapes
from benchmarks.draws import Draw, drawn_rows
from benchmarks.families import Edges
from benchmarks.timing import Bench, Call, Race, Staged

Flags = NDArray[np.bool_]
Counters = NDArray[np.int64]
CAP = 10  # seconds
# So many inputs of nearly one size are timed together. How far slack must go varies much from one to the
# next, and round a cycle it depends on the length's remainder by 4.
GROWTH_INPUTS = 4
GROWTH_STEP = 3  # One more triangle each, so that at any size half of the inputs have an odd sum of counters.


def by_pymaxflow(edges: Edges, counters: Counters, sends: Flags) -> Staged:
    """Each edge is given from its sending end. On a maze this is faster than PyMaxflow's own grid calls."""

    def build() -> maxflow.GraphInt:
        graph = maxflow.GraphInt(len(counters), len(edges))
        nodes = graph.add_nodes(len(counters))
        graph.add_edges(*edges.T, np.full(len(edges), counters.max()), np.zeros(len(edges), np.int64))
        graph.add_grid_tedges(nodes, counters * sends, counters * ~sends)
        return graph

    return Staged(build, maxflow.GraphInt.maxflow)


def by_ortools(edges: Edges, counters: Counters, sends: Flags, uses: int) -> Staged:
    """Each edge may have so many `uses`."""
    places, source, sink = np.arange(len(counters)), len(counters), len(counters) + 1

    def build() -> SimpleMaxFlow:
        flow = SimpleMaxFlow()
        flow.add_arcs_with_capacity(*edges.T, np.full(len(edges), uses))
        flow.add_arcs_with_capacity(np.where(sends, source, places), np.where(sends, places, sink), counters)
        return flow

    def solve(flow: SimpleMaxFlow) -> int:
        flow.solve(source, sink)
        return flow.optimal_flow()

    return Staged(build, solve)


def race_flows(draw: Draw, board: Call, edges: Edges, counters: Counters, sends: Flags) -> Race:
    """Each finds the size of the b-matching."""
    ours = Staged(board, lambda built: cornered.maximum_matching(built).size)
    peers = {
        "OR-Tools": by_ortools(edges, counters, sends, counters.max()),
        "PyMaxflow": by_pymaxflow(edges, counters, sends),
    }
    return draw.time(ours, peers, CAP)


def drawn_counters(draw: Draw, count: int) -> Counters:
    """Half of the draws are small, as people write them. The nearer to level, the further slack goes."""
    most = draw.count("counters to", 2, 20 if draw.random.random() < 0.5 else 10**12)
    least = max(1, round(most * max(0, draw.random.uniform(-0.9, 0.9))))
    draw.stated.append(f"from {least:,}")
    return draw.random.integers(least, most + 1, count)


def maze(draw: Draw) -> Race:
    side = round(draw.size("cells", 10**5, 15 * 10**5) ** 0.5)
    is_open = families.random_maze(side, draw.share("walls", 0, 0.45), draw.random)
    counters = drawn_counters(draw, is_open.size) * is_open.ravel()
    dark = np.indices(is_open.shape).sum(axis=0).ravel() % 2 == 0
    edges = families.grid_edges(is_open, np.arange(is_open.size).reshape(is_open.shape), families.ROOK)
    edges = np.where(dark[edges[:, :1]], edges, edges[:, ::-1])
    board = partial(cornered.Maze, is_open, counters=counters.reshape(is_open.shape))
    return race_flows(draw, board, edges[np.argsort(edges[:, 0], kind="stable")], counters, dark)


def random_graph(draw: Draw) -> Race:
    family, size = matchings.random_table(draw), draw.size("vertices", 5 * 10**4, 6 * 10**5)
    edges = families.edge_list(family, size, sides=2, seed=draw.seed)
    rows, columns = edges.max(axis=0) + 1
    edges[:, 1] += rows
    counters = drawn_counters(draw, rows + columns)
    board = partial(cornered.Graph, edges, vertices=len(counters), counters=counters)
    return race_flows(draw, board, edges, counters, np.arange(len(counters)) < rows)


def counters(bench: Bench) -> Iterator[list[str]]:
    return drawn_rows(bench, {"maze": maze, "random bipartite": random_graph})


def solving(shape: str, size: int, shuffled: bool, seed: int) -> Staged:
    inputs = [
        shapes.build(shape, size + GROWTH_STEP * each, shuffled, seed + each) for each in range(GROWTH_INPUTS)
    ]
    return Staged(
        lambda: [cornered.Graph(edges, vertices=len(given), counters=given) for edges, given in inputs],
        lambda boards: [len(board.winning_starts()) for board in boards],
    )


def race_sizes(shape: str, draw: Draw) -> Race:
    size = draw.size("vertices in the smaller", 10**4, 10**5)
    shuffled = draw.choice(["in order", "shuffled"]) == "shuffled"
    larger, smaller = (solving(shape, each, shuffled, draw.seed) for each in (10 * size, size))
    return draw.time(larger, {"the smaller": smaller}, agree=False)


def growth(bench: Bench) -> Iterator[list[str]]:
    return drawn_rows(bench, {shape: partial(race_sizes, shape) for shape in shapes.SHAPES}, is_cost=True)
