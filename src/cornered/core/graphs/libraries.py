"""The graphs of other libraries. They are recognised by their modules, so none is imported here."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, takewhile
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.core import lists
from cornered.core.edges import edges_of, network_of
from cornered.core.graphs.numbering import Labels, once_for_both_ends
from cornered.core.graphs.sparse import pattern_lists
from cornered.core.graphs.values import any_missing
from cornered.core.memory import new_bytes
from cornered.core.naming import Integers, Listed
from cornered.core.network import Network, all_present, listed_network
from cornered.errors import InputError


def folded(network: Network) -> Network:
    """With one edge wherever there is an arc, either way."""
    return network_of(network.graph.size, once_for_both_ends(edges_of(network)))


def from_scipy(matrix: Any, directed: bool | None) -> tuple[Labels, Network]:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"an adjacency matrix must be square, not {matrix.shape}")
    size = matrix.shape[0]
    graph, loops = pattern_lists(matrix, two_sided=False)[0], new_bytes(size)
    lists.remove_loops(graph, loops)
    one_way = bool(directed) or not lists.is_reversible(graph)
    network = Network(graph, all_present(size), loops, None, one_way)
    # An entry is one edge, however many stored values add up to it, and whether or not it is mirrored.
    if one_way and directed is False:
        network = folded(network)
    elif not (matrix.format == "coo" or getattr(matrix, "has_canonical_format", True)):
        network = listed_network(size, network.edges(), one_way)
    return Integers(range(size)), network


def from_networkx(graph: Any, directed: bool | None) -> tuple[Labels, Network]:
    names = list(graph)
    if any_missing(names):
        raise InputError("the graph has NaN as a node, as from an empty cell of a table: remove that node")
    numbers = dict(zip(names, range(len(names)), strict=True))
    if graph.is_multigraph():  # Its lists would lose parallel edges.
        ends = np.fromiter(map(numbers.__getitem__, chain.from_iterable(graph.edges())), np.int32)
        one_way = graph.is_directed() and directed is not False
        return Listed(names, numbers), listed_network(len(names), ends.data, one_way)
    neighbours = [adjacent for _, adjacent in graph.adjacency()]
    pointers = np.cumsum([0, *map(len, neighbours)])
    heads = np.fromiter(map(numbers.__getitem__, chain.from_iterable(neighbours)), np.int64, pointers[-1])
    moves, loops = lists.from_rows(pointers.data, heads.data, len(names), False), new_bytes(len(names))
    assert moves is not None
    lists.remove_loops(moves, loops)
    network = Network(moves, all_present(len(names)), loops, None, graph.is_directed())
    return Listed(names, numbers), folded(network) if network.directed and directed is False else network


def edge_array(edges: Any) -> NDArray[np.int32]:
    return np.fromiter(chain.from_iterable(edges), np.int32, 2 * len(edges))


def from_igraph(graph: Any, directed: bool | None) -> tuple[Labels, Network]:
    size, one_way = graph.vcount(), graph.is_directed() and directed is not False
    network = listed_network(size, edge_array(graph.get_edgelist()).data, one_way)
    names = graph.vs["name"] if "name" in graph.vs.attributes() else ()
    # igraph lets names repeat or be missing, and then only the ids tell vertices apart.
    is_named = size and len(set(names)) == size and not any_missing(names)
    return Listed(names) if is_named else Integers(range(size)), network


def from_rustworkx(graph: Any, directed: bool | None) -> tuple[Labels, Network]:
    one_way = hasattr(graph, "in_degree") and directed is not False
    names = np.asarray(graph.node_indices(), np.int64)
    ends = np.asarray(graph.edge_list(), np.int64).reshape(-1)
    number = np.zeros(names[-1] + 1 if len(names) else 0, np.int32)  # Removed nodes leave gaps.
    number[names] = np.arange(len(names))
    return Integers(names), listed_network(len(names), number[ends].data, one_way)


# Each library's reader, and an attribute that tells its graphs from its views and other objects.
LIBRARIES: dict[str, tuple[Callable[[Any, bool | None], tuple[Labels, Network]], str]] = {
    "networkx": (from_networkx, "adjacency"),
    "igraph": (from_igraph, "vcount"),
    "rustworkx": (from_rustworkx, "edge_list"),
    "scipy": (from_scipy, "tocsr"),
}


def library_of(data: object) -> str | None:
    """The library that an object comes from."""
    kind: type = type(data)
    return library_of_class(kind)


@lru_cache(64)
def library_of_class(kind: type) -> str | None:
    modules = {base.__module__.partition(".")[0] for base in kind.__mro__}
    return next((name for name in LIBRARIES if name in modules), None)


def graph_library(data: object) -> str | None:
    """The library whose graph this is."""
    library = library_of(data)
    return library if library and hasattr(data, LIBRARIES[library][1]) else None


def is_one_way_view(view: Any) -> bool:
    """Whether a NetworkX view of edges, or a mapping to its views of neighbours, is of a directed graph."""
    if any(kind.__name__.endswith(("EdgeView", "EdgeDataView")) for kind in type(view).__mro__):
        return type(view).__name__.startswith(("Out", "In"))

    # No view of neighbours knows its graph. But only an undirected edge has one dictionary for both ends.
    def attributes(tail: Any, head: Any) -> Any:
        found = view.get(head, {}).get(tail)
        return next(iter(found.values())) if library_of(found) else found  # A multigraph's go by key.

    return any(attributes(tail, head) is not attributes(head, tail) for tail in view for head in view[tail])


def declared_rows(graph: Any) -> NDArray[np.bool_] | None:
    """Which vertices have a NetworkX `bipartite` attribute or igraph `type` of 0, if all have 0 or 1."""
    library = graph_library(graph)
    if library == "networkx":
        size, sides = len(graph), (side for _, side in graph.nodes(data="bipartite"))
    elif library == "igraph" and "type" in graph.vs.attributes():
        size, sides = graph.vcount(), graph.vs["type"]
    else:
        return None
    valid = list(takewhile(lambda side: isinstance(side, Real | np.bool_) and side in (0, 1), sides))
    return ~np.array(valid, np.bool_) if len(valid) == size else None
