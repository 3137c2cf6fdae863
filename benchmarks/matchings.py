"""Maximum matching beside SciPy, igraph, LEMON and BTF, each from its own graph in memory."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import igraph
import numpy as np
from scipy.sparse import csgraph, csr_array

import cornered
from benchmarks import families
from benchmarks.timing import SHARED, Bench, Call, compiled

SIZES = {"10^4": 10**4, "10^6": 10**6}
CAP = 4


@cache
def peers_library() -> ctypes.CDLL:
    library = ctypes.CDLL(
        compiled(Path(__file__).with_name("peers.cpp"), "-shared", "-fPIC", "-lbtf", "-llemon")
    )
    library.lemon_graph.restype = ctypes.c_void_p
    return library


@contextmanager
def lemon(edges: families.Edges) -> Iterator[Call]:
    library, ends = peers_library(), np.ascontiguousarray(edges, np.int32)
    graph = ctypes.c_void_p(library.lemon_graph(int(ends.max()) + 1, ctypes.c_long(len(ends)), ends.ctypes))
    yield partial(library.lemon_matching, graph)
    library.lemon_free(graph)


def race_bipartite(bench: Bench, name: str, matrix: csr_array) -> list[str]:
    rows, columns = matrix.shape
    edges = np.column_stack(matrix.nonzero()) + np.array([0, rows])
    graph, sides = igraph.Graph(rows + columns, edges), [False] * rows + [True] * columns
    pointers, indices = (ctypes.c_void_p(array.ctypes.data) for array in (matrix.indptr, matrix.indices))

    def by_igraph() -> int:
        # The public method goes on to check its result in a Python loop, which is no part of matching.
        return rows - igraph.GraphBase._maximum_bipartite_matching(graph, sides)[:rows].count(-1)

    with lemon(edges) as by_lemon:
        peers = {
            "BTF": partial(peers_library().btf_matching, rows, columns, pointers, indices),
            "LEMON": by_lemon,
            "igraph": by_igraph,
            "SciPy": lambda: np.count_nonzero(csgraph.maximum_bipartite_matching(matrix) >= 0),
        }
        return bench.race(name, lambda: cornered.maximum_bipartite_matching(matrix).size, peers, CAP)


def cases(
    bench: Bench, table: dict[str, families.Family]
) -> Iterator[tuple[Bench, str, families.Family, int, bool]]:
    for scale, size in SIZES.items():
        for name, family in table.items():
            for shuffled in (False, True):
                title = f"{scale} {name}{', shuffled' * shuffled}"
                if bench.wants(title) and not (shuffled and name.startswith("random")):
                    yield Bench(bench.runs * (5 if size < 10**5 else 1), ""), title, family, size, shuffled


def bipartite(bench: Bench) -> Iterator[list[str]]:
    for runs, name, family, size, shuffled in cases(bench, families.BIPARTITE):
        yield race_bipartite(runs, name, families.biadjacency(family, size, shuffled))
    for path in sorted((SHARED / "data" / "maps").iterdir()):
        for shuffled in (False, True):
            if bench.wants(name := f"{path.name}{', shuffled' * shuffled}"):
                edges = families.chequered(cornered.load(path).open)
                matrix = families.biadjacency(lambda size, random: edges, 0, shuffled)  # noqa: B023
                yield race_bipartite(Bench(3 * bench.runs, ""), name, matrix)


def general(bench: Bench) -> Iterator[list[str]]:
    for runs, name, family, size, shuffled in cases(bench, families.GENERAL):
        edges = families.edge_list(family, size, shuffled)
        built = cornered.Graph(edges, vertices=int(edges.max()) + 1)
        with lemon(edges) as by_lemon:
            # A board remembers its matching. A copy shares its lists, and remembers nothing.
            yield runs.race(
                name,
                lambda: cornered.maximum_matching(cornered.Graph(built)).size,
                {"LEMON": by_lemon},
                4 * CAP,
            )  # noqa: B023
