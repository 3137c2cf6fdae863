"""Maximum matching beside SciPy, igraph, LEMON and BTF, each from its own graph in memory."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any

import igraph
import numpy as np
from scipy.sparse import csgraph, csr_array

import cornered
from benchmarks import families
from benchmarks.timing import SHARED, Bench, Call, compiled, in_turn

Rivals = Callable[[Any, ExitStack], dict[str, Call]]
# The vertices of a graph, and how many graphs make one timing.
SIZES = {"10^4": (10**4, 10), "10^6": (10**6, 1)}
CAP = 3


@cache
def peers_library() -> ctypes.CDLL:
    library = ctypes.CDLL(
        compiled(Path(__file__).with_name("peers.cpp"), "-shared", "-fPIC", "-lbtf", "-llemon")
    )
    library.lemon_graph.restype = ctypes.c_void_p
    return library


def by_lemon(edges: families.Edges, graphs: ExitStack) -> Call:
    library, ends = peers_library(), np.ascontiguousarray(edges, np.int32)
    graph = ctypes.c_void_p(library.lemon_graph(int(ends.max()) + 1, ctypes.c_long(len(ends)), ends.ctypes))
    graphs.callback(library.lemon_free, graph)
    return partial(library.lemon_matching, graph)


def bipartite_calls(matrix: csr_array, graphs: ExitStack) -> dict[str, Call]:
    rows, columns = matrix.shape
    edges = np.column_stack(matrix.nonzero()) + np.array([0, rows])
    graph, sides = igraph.Graph(rows + columns, edges), [False] * rows + [True] * columns
    pointers, indices = (ctypes.c_void_p(array.ctypes.data) for array in (matrix.indptr, matrix.indices))
    return {
        "cornered": lambda: cornered.maximum_bipartite_matching(matrix).size,
        "BTF": partial(peers_library().btf_matching, rows, columns, pointers, indices),
        "LEMON": by_lemon(edges, graphs),
        # The public method goes on to check its result in a Python loop, which is no part of matching.
        "igraph": lambda: rows - igraph.GraphBase._maximum_bipartite_matching(graph, sides)[:rows].count(-1),
        "SciPy": lambda: np.count_nonzero(csgraph.maximum_bipartite_matching(matrix) >= 0),
    }


def general_calls(edges: families.Edges, graphs: ExitStack) -> dict[str, Call]:
    built = cornered.Graph(edges, vertices=int(edges.max()) + 1)
    return {
        # A board remembers its matching. A copy shares its lists, and remembers nothing.
        "cornered": lambda: cornered.maximum_matching(cornered.Graph(built)).size,
        "LEMON": by_lemon(edges, graphs),
    }


def race(bench: Bench, name: str, calls_for: Rivals, inputs: list[Any]) -> list[str]:
    with ExitStack() as graphs:
        each = [calls_for(given, graphs) for given in inputs]
        calls = {rival: in_turn(calls[rival] for calls in each) for rival in each[0]}
        return bench.race(name, calls.pop("cornered"), calls, CAP)


def race_families(
    bench: Bench, table: dict[str, families.Family], build: Callable[..., Any], calls_for: Rivals
) -> Iterator[list[str]]:
    for (scale, (size, count)), (name, family), shuffled in product(
        SIZES.items(), table.items(), (False, True)
    ):
        title = f"{scale} {name}{', shuffled' * shuffled}"
        if bench.wants(title) and not (shuffled and name.startswith("random")):
            yield race(
                bench, title, calls_for, [build(family, size, shuffled, seed=seed) for seed in range(count)]
            )


def map_edges(path: Path, size: int, random: np.random.Generator) -> families.Edges:
    return families.chequered(cornered.load(path).open)


def bipartite(bench: Bench) -> Iterator[list[str]]:
    yield from race_families(bench, families.BIPARTITE, families.biadjacency, bipartite_calls)
    for path, shuffled in product(sorted((SHARED / "data" / "maps").iterdir()), (False, True)):
        if bench.wants(name := f"{path.name}{', shuffled' * shuffled}"):
            matrices = [
                families.biadjacency(partial(map_edges, path), 0, shuffled, seed) for seed in range(10)
            ]
            yield race(bench, name, bipartite_calls, matrices)


def general(bench: Bench) -> Iterator[list[str]]:
    return race_families(bench, families.GENERAL, families.edge_list, general_calls)
