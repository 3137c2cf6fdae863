"""Number the vertices and list the moves of whatever a caller offers as a graph.

Other libraries are recognised by their modules, so none of them is imported here.
"""

from __future__ import annotations

import os
from array import array
from collections.abc import Hashable, Iterable, Mapping, Set
from itertools import chain
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.core import lists
from cornered.core.distinct import number_distinct
from cornered.core.graphs.sparse import pattern_lists
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.memory import new_bytes
from cornered.core.naming import Integers, Listed
from cornered.core.network import Network, all_present, listed_network
from cornered.core.threads import in_parallel, spans
from cornered.errors import InputError

Labels = Listed[Any] | Integers
Vertices = int | Iterable[Hashable] | None
NO_PAIRS = (str, bytes, dict)  # whatever their length
# An attribute that tells each library's graphs from its other objects, such as views of edges.
LIBRARIES = {"networkx": "adjacency", "igraph": "vcount", "rustworkx": "edge_list", "scipy": "tocsr"}


def adapt(data: Any, directed: bool | None, vertices: Vertices) -> tuple[Labels, Network]:
    if isinstance(vertices, int | np.integer):
        check_size(int(vertices), "vertices")
        vertices = range(vertices)
    if isinstance(vertices, str | bytes):
        raise InputError("give the vertices as a list, not as one string")
    if isinstance(data, list | tuple):
        return from_pairs(data, bool(directed), vertices)
    modules = {kind.__module__.partition(".")[0] for kind in type(data).__mro__}
    library = next((name for name in LIBRARIES if name in modules), None)
    if library and hasattr(data, LIBRARIES[library]):
        if vertices is not None:
            raise InputError(f"a {library} graph has its own vertices: leave out vertices=")
        return ADAPTERS[library](data, directed)
    if isinstance(data, Mapping) and not isinstance(data, Set):  # NetworkX's view of edges is both.
        return from_neighbours(data, bool(directed), vertices)
    if hasattr(data, "__array__") and not library:
        return from_array(np.asarray(data), bool(directed), vertices)
    if isinstance(data, str | bytes) or not isinstance(data, Iterable):
        raise InputError(
            f"cannot make a graph from a {type(data).__name__}; to read a file, call cornered.load"
        )
    return from_pairs(list(data), bool(directed), vertices)


def from_neighbours(
    neighbours: Mapping[Any, Any], directed: bool, vertices: Iterable[Hashable] | None
) -> tuple[Labels, Network]:
    for tail, heads in neighbours.items():
        if isinstance(heads, str | bytes) or not isinstance(heads, Iterable):
            raise InputError(f"the neighbours of {tail!r} must be a list or a set, not {heads!r}")
    pairs = [(tail, head) for tail, heads in neighbours.items() for head in heads]
    if pairs and all(is_weighted(tail, head, neighbours) for tail, head in pairs):
        raise InputError(
            f"{pairs[0][1]!r} seems to hold a weight, and to be no vertex: give the edges as pairs"
        )
    return from_pairs(pairs, directed, chain(() if vertices is None else vertices, neighbours))


def is_weighted(tail: Any, head: Any, neighbours: Mapping[Any, Any]) -> bool:
    """Whether an entry is of {(u, v): {"weight": 5}} or of {u: [(v, 5)]}, and so no neighbour."""
    if isinstance(tail, tuple):
        return len(tail) == 2 and isinstance(head, str) and isinstance(neighbours[tail], Mapping)
    return isinstance(head, tuple) and len(head) == 2 and isinstance(head[1], Real)


def check_among(vertices: range, *ends: Any) -> None:
    for end in ends:
        if end not in vertices:
            raise InputError(f"an edge has vertex {end!r}, which is not in {vertices}")


def from_pairs(pairs: Any, directed: bool, vertices: Iterable[Hashable] | None) -> tuple[Labels, Network]:
    check_size(len(pairs), "edges", MAX_EDGES)
    try:
        if set(map(len, pairs)) - {2} or any(issubclass(kind, NO_PAIRS) for kind in set(map(type, pairs))):
            raise TypeError
        ends = list(chain.from_iterable(pairs))
        names = list(dict.fromkeys(ends if vertices is None else chain(vertices, ends)))
    except TypeError:
        raise InputError(f"each edge must be a pair of hashable labels{first_bad_edge(pairs)}") from None
    check_size(len(names), "vertices")
    if isinstance(vertices, range):
        check_among(vertices, *names[len(vertices) :][:1])
    numbers = dict(zip(names, range(len(names)), strict=True))
    numbered = array("i", list(map(numbers.__getitem__, ends)))
    return Listed(names, numbers), listed_network(len(names), memoryview(numbered), directed)


def first_bad_edge(pairs: Any) -> str:
    for index, pair in enumerate(pairs):
        try:
            tail, head = [pair] if isinstance(pair, NO_PAIRS) else list(pair)
            hash((tail, head))
        except (TypeError, ValueError):
            return f", but edge {index} is {pair!r}"
    return ""


def from_array(
    edges: NDArray[Any], directed: bool, vertices: Iterable[Hashable] | None
) -> tuple[Labels, Network]:
    if not edges.size:
        edges = np.empty((0, 2), np.int64)
    if edges.ndim != 2 or edges.shape[1] != 2 or edges.dtype.kind == "b":
        hint = "; pass an adjacency matrix as a SciPy sparse array" if edges.ndim == 2 else ""
        raise InputError(f"an edge array must be (m, 2) labels, not {edges.shape} of {edges.dtype}{hint}")
    if edges.dtype.kind == "f" and not np.isfinite(edges).all():
        raise InputError("the edge array has a missing or infinite label")
    counted = isinstance(vertices, range) and vertices.step == 1
    if edges.dtype.kind not in "iu" or not (vertices is None or counted):
        return from_pairs(edges.tolist(), directed, vertices)
    check_size(len(edges), "edges", MAX_EDGES)
    names, ends = renumbered(edges.reshape(-1), vertices if isinstance(vertices, range) else None)
    return Integers(names), listed_network(len(names), ends.data, directed)


def renumbered(ends: NDArray[Any], vertices: range | None) -> tuple[range | NDArray[Any], NDArray[np.int32]]:
    """The distinct labels in order, and the position of each end among them."""
    check_size(len(vertices or ()), "vertices")
    if not len(ends):
        return vertices or range(0), np.empty(0, np.int32)
    low, high = int(ends.min()), int(ends.max())
    if vertices is not None:
        check_among(vertices, low, high)
        return vertices, shifted(ends, vertices.start)
    if high - low > min(4 * len(ends), 2**31 - 2) or high >= 2**63:
        return hashed(ends.astype(np.uint64 if high >= 2**63 else np.int64))
    offsets = shifted(ends, low)
    used = np.frombuffer(lists.occurring(offsets.data, high - low + 1), np.bool_)
    check_size(int(np.count_nonzero(used)), "vertices")
    if used.all():
        return range(low, high + 1), offsets
    return np.flatnonzero(used) + low, looked_up(np.cumsum(used, dtype=np.int32) - np.int32(1), offsets)


def hashed(ends: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.int32]]:
    numbers, factor = np.empty(len(ends), np.int32), int.from_bytes(os.urandom(8)) | 1
    names = np.asarray(number_distinct(ends.view(np.int64).data, numbers.data, factor)).view(ends.dtype)
    check_size(len(names), "vertices")
    order, position = names.argsort(), np.empty(len(names), np.int32)
    position[order] = np.arange(len(names))
    return names[order], looked_up(position, numbers)


def looked_up(table: NDArray[np.int32], indices: NDArray[np.int32]) -> NDArray[np.int32]:
    found = np.empty_like(indices)
    parts = [slice(*span) for span in spans(len(indices), 1 << 20)]
    in_parallel(lambda part: table.take(indices[part], out=found[part], mode="clip"), parts)
    return found


def shifted(ends: NDArray[Any], low: int) -> NDArray[np.int32]:
    if low == 0:
        return np.ascontiguousarray(ends, np.int32)
    offsets = np.empty(len(ends), np.int32)
    np.subtract(ends, low, out=offsets, dtype=np.int64, casting="unsafe")
    return offsets


def from_scipy(matrix: Any, directed: bool | None) -> tuple[Labels, Network]:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"an adjacency matrix must be square, not {matrix.shape}")
    size = matrix.shape[0]
    graph, loops = pattern_lists(matrix, two_sided=False)[0], new_bytes(size)
    lists.remove_loops(graph, loops)
    one_way = bool(directed) or not lists.is_reversible(graph)
    network = Network(graph, all_present(size), loops, None, one_way)
    return Integers(range(size)), network.undirected() if directed is False else network


def from_networkx(graph: Any, directed: bool | None) -> tuple[Labels, Network]:
    names = list(graph)
    numbers = dict(zip(names, range(len(names)), strict=True))
    neighbours = [adjacent for _, adjacent in graph.adjacency()]
    pointers = np.cumsum([0, *map(len, neighbours)])
    heads = np.fromiter(map(numbers.__getitem__, chain.from_iterable(neighbours)), np.int64, pointers[-1])
    moves, loops = lists.from_rows(pointers.data, heads.data, len(names), False), new_bytes(len(names))
    assert moves is not None
    lists.remove_loops(moves, loops)
    network = Network(moves, all_present(len(names)), loops, None, graph.is_directed())
    return Listed(names, numbers), network.undirected() if directed is False else network


def edge_array(edges: Any) -> NDArray[np.int32]:
    return np.fromiter(chain.from_iterable(edges), np.int32, 2 * len(edges))


def from_igraph(graph: Any, directed: bool | None) -> tuple[Labels, Network]:
    size, one_way = graph.vcount(), graph.is_directed() and directed is not False
    network = listed_network(size, edge_array(graph.get_edgelist()).data, one_way)
    names = graph.vs["name"] if "name" in graph.vs.attributes() else ()
    # igraph lets names repeat or be missing, and then only the ids tell vertices apart.
    return Listed(names) if size and len(set(names) - {None}) == size else Integers(range(size)), network


def from_rustworkx(graph: Any, directed: bool | None) -> tuple[Labels, Network]:
    one_way = hasattr(graph, "in_degree") and directed is not False
    names = np.asarray(graph.node_indices(), np.int64)
    ends = np.asarray(graph.edge_list(), np.int64).reshape(-1)
    number = np.zeros(names[-1] + 1 if len(names) else 0, np.int32)  # Removed nodes leave gaps.
    number[names] = np.arange(len(names))
    return Integers(names), listed_network(len(names), number[ends].data, one_way)


ADAPTERS = {
    "networkx": from_networkx,
    "igraph": from_igraph,
    "rustworkx": from_rustworkx,
    "scipy": from_scipy,
}
