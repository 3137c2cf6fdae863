"""Counters beside PyMaxflow and OR-Tools, how their time grows, mazes that wrap, and meshes."""

import itertools
import os
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from unittest.mock import patch

import maxflow
import numpy as np
from numpy.typing import NDArray
from ortools.graph.python.max_flow import SimpleMaxFlow
from scipy.sparse import csr_array

import cornered
from benchmarks import families, matchings, shapes
from benchmarks.families import Edges, random_maze
from benchmarks.timing import Bench, Call, duration, timed

Flags = NDArray[np.bool_]
Counters = NDArray[np.int64]
MOST = {"9": 9, "10^6": 10**6, "10^12": 10**12}
GROWTH_INPUTS = {10**4: 20, 10**5: 10, 10**6: 3}  # how many of each size


def by_cornered(board: Callable[[], cornered.Maze | cornered.Graph]) -> int:
    """The winning starts are found too, which the peers are not asked for."""
    return cornered.maximum_matching(board()).size


def pymaxflow_graph(edges: Edges, counters: Counters, sends: Flags) -> maxflow.GraphInt:
    """Each edge is given from its sending end. On a maze this is faster than PyMaxflow's own grid calls."""
    graph = maxflow.GraphInt(len(counters), len(edges))
    nodes = graph.add_nodes(len(counters))
    graph.add_edges(*edges.T, np.full(len(edges), counters.max()), np.zeros(len(edges), np.int64))
    graph.add_grid_tedges(nodes, counters * sends, counters * ~sends)
    return graph


def by_pymaxflow(edges: Edges, counters: Counters, sends: Flags) -> int:
    return pymaxflow_graph(edges, counters, sends).maxflow()


def by_ortools(edges: Edges, counters: Counters, sends: Flags) -> int:
    flow, size = SimpleMaxFlow(), len(counters)
    places = np.arange(size)
    flow.add_arcs_with_capacity(*edges.T, np.full(len(edges), counters.max()))
    flow.add_arcs_with_capacity(np.where(sends, size, places), np.where(sends, places, size + 1), counters)
    flow.solve(size, size + 1)
    return flow.optimal_flow()


def maze_as_flow(is_open: Flags, counters: Counters) -> tuple[Edges, Counters, Flags]:
    dark = np.indices(is_open.shape).sum(axis=0).ravel() % 2 == 0
    edges = families.grid_edges(is_open, np.arange(is_open.size).reshape(is_open.shape), families.ROOK)
    edges = np.where(dark[edges[:, :1]], edges, edges[:, ::-1])
    return (
        np.asfortranarray(edges[np.argsort(edges[:, 0], kind="stable")]),
        (counters * is_open).ravel(),
        dark,
    )


def winning_count(*layout: object, **options: object) -> int:
    return len(cornered.Maze(*layout, **options).winning_starts())


def beside_flows(bench: Bench) -> Iterator[list[str]]:
    """Every rival starts from arrays, and builds its own graph. The peers are given a maze's edges."""
    is_open = random_maze(1000, 0.1, np.random.default_rng(9))
    for label, most in MOST.items():
        given = np.random.default_rng(most).integers(1, most + 1, is_open.shape)
        if bench.wants(name := f"1000 x 1000, 10% walls, counters to {label}"):
            ours = partial(by_cornered, partial(cornered.Maze, is_open, counters=given))
            flow = maze_as_flow(is_open, given)
            note = f"of its time, the search alone takes {duration(timed(pymaxflow_graph(*flow).maxflow)[0])}"
            yield bench.race(name, ours, {"PyMaxflow": partial(by_pymaxflow, *flow)}, note=note)
        if bench.wants(name := f"1000 x 1000, 10% walls, king moves, counters to {label}"):
            plain = partial(winning_count, is_open, "king")
            yield bench.race(name, partial(plain, counters=given), {"ours, no counters": plain}, agree=False)
    if bench.wants(name := "Random bipartite, 600,000 vertices, 1.5 million edges, counters to 9"):
        random, rows = np.random.default_rng(6), 300_000
        edges = families.uniform(2 * rows, random, 5) + np.array([0, rows])
        given = random.integers(1, 10, 2 * rows)
        ours = partial(by_cornered, partial(cornered.Graph, edges, vertices=2 * rows, counters=given))
        peers = {"OR-Tools": by_ortools, "PyMaxflow": by_pymaxflow}
        yield bench.briefly().race(
            name,
            ours,
            {peer: partial(call, edges, given, np.arange(2 * rows) < rows) for peer, call in peers.items()},
            cap=10,
        )


def wrapping(bench: Bench) -> Iterator[list[str]]:
    for side, walls in itertools.product((2000, 2001), (2, 10)):
        if bench.wants(name := f"{side} x {side}, {walls}% walls, wrapping"):
            flat = partial(winning_count, random_maze(side, walls / 100, np.random.default_rng(side)))
            yield bench.briefly().race(
                name, partial(flat, wrap=True), {"ours, no wrapping": flat}, agree=False
            )


def on_threads(count: str, call: Call) -> object:
    with patch.dict(os.environ, CORNERED_THREADS=count):
        return call()


def pair_count(matrix: csr_array) -> int:
    return cornered.maximum_bipartite_matching(matrix).size


def second_core(bench: Bench) -> Iterator[list[str]]:
    for degree in (3, 4, 5):
        if bench.wants(name := f"Plain matching, random bipartite, 10^6 vertices, degree {degree}"):
            call = partial(
                pair_count, families.biadjacency(partial(families.uniform, degree=degree), 10**6, False)
            )
            yield bench.race(
                name, partial(on_threads, "", call), {"ours, one thread": partial(on_threads, "1", call)}
            )


def meshes(bench: Bench) -> Iterator[list[str]]:
    for shuffled in (False, True):
        if bench.wants(
            name := f"Plain matching of three Delaunay meshes, 300,000 points{', shuffled' * shuffled}"
        ):
            inputs = [
                families.edge_list(families.triangulation, 300_000, shuffled, seed=seed) for seed in range(3)
            ]
            yield matchings.race(bench, name, matchings.general_calls, inputs)


def solve_seconds(shape: str, size: int, shuffled: bool, runs: int) -> float:
    """The mean over several inputs, since how far slack must go varies much from one to the next."""
    inputs = [shapes.build(shape, size, shuffled, seed) for seed in range(GROWTH_INPUTS[size])]

    def solve_all() -> None:
        for edges, given in inputs:
            cornered.Graph(edges, vertices=len(given), counters=given).winning_starts()

    return median(timed(solve_all)[0] for _ in range(runs)) / len(inputs)


def growth(bench: Bench) -> Iterator[list[str]]:
    for shape, shuffled in itertools.product(shapes.SHAPES, (False, True)):
        if bench.wants(name := f"Growth: {shape}{', shuffled' * shuffled}, 10^5 vertices"):
            less, middle, more = (
                solve_seconds(shape, size, shuffled, bench.briefly().runs) for size in GROWTH_INPUTS
            )
            note = f"{middle / less:.1f} times as long; 10^6 take {more / middle:.1f} times as long again"
            yield [name, duration(middle), "ours, 10^4 vertices", duration(less), "", note]


def wander(game: cornered.Position, moves: int) -> int:
    """Judge the moves, play one at random, and in the end take them all back."""
    random = np.random.default_rng(0)
    while len(game.moves) < moves and (legal := list(game.legal_moves())):
        game.winning_moves()
        game.push(legal[random.integers(len(legal))])
    played = len(game.moves) - 1
    for _ in range(played):
        game.pop()
    return played


def moves_with_counters(bench: Bench) -> Iterator[list[str]]:
    for moves in ("orthogonal", "king"):
        if bench.wants(name := f"1000 moves judged, made and undone, 1000 x 1000, {moves}, counters to 10^6"):
            calls = []
            for side in (1000, 316):
                random = np.random.default_rng(side)
                is_open = random_maze(side, 0.1, random)
                is_open[side // 2, side // 2] = True
                board = cornered.Maze(is_open, moves, counters=random.integers(1, 10**6, is_open.shape))
                calls.append(partial(wander, cornered.Position(board, [(side // 2, side // 2)]), 1001))
            yield bench.briefly().race(name, calls[0], {"ours, a tenth of the cells": calls[1]})


def counters(bench: Bench) -> Iterator[list[str]]:
    for rows in (beside_flows, wrapping, second_core, meshes, growth, moves_with_counters):
        yield from rows(bench)
