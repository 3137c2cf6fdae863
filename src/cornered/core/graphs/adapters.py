"""Number the vertices and list the moves of whatever a caller offers as a graph."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Set
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from cornered.core.graphs.labels import kinds_of
from cornered.core.graphs.neighbours import Neighbours
from cornered.core.graphs.numbering import Ends, number_ends
from cornered.core.graphs.numbering import Labels as Labels
from cornered.core.graphs.values import (
    SETS,
    frame_edges,
    graph_library,
    in_order,
    is_frame,
    library_of,
    refuse_masked,
)
from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.lists import once_for_both_ends
from cornered.core.network import Network, listed_network
from cornered.core.phrases import Option, Phrase
from cornered.errors import InputError

if TYPE_CHECKING:
    from numpy.typing import NDArray

Vertices = int | Iterable[Hashable] | None
NO_PAIRS = (str, bytes, dict)  # whatever their length


def adapt(data: Any, directed: bool | None, vertices: Vertices) -> tuple[Labels, Network]:
    """Return the labels and the network of a caller's graph. If `directed` is None, the data decides."""
    return adapt_with_ends(data, directed, vertices)[:2]


def adapt_with_ends(
    data: Any, directed: bool | None, vertices: Vertices
) -> tuple[Labels, Network, Ends | None]:
    """Return what `adapt` does, and the numbered ends in the caller's order: None for a library's graph.

    They are never a view of the caller's array, which may go on to change.
    """
    is_listed = type(data) in (list, tuple)  # the usual case, which needs none of the questions below
    if not is_listed and (library := graph_library(data)):
        if vertices is not None:
            raise InputError(
                Phrase(f"a {library} graph has its own vertices: leave out ", Option("vertices"))
            )
        from cornered.core.graphs.libraries import READERS

        return *READERS[library](data, directed), None
    if directed is None:
        directed = not is_listed and is_networkx_view(data) and is_one_way_view(data)
    known = None if vertices is None else listed_vertices(vertices)
    edges = pair_ends(data, directed) if is_listed else listed_edges(data, directed, known)
    if isinstance(edges, Neighbours):
        labels, ends = edges.numbered_ends(known)
        moves = ends.data if directed else once_for_both_ends(len(labels), ends.data)
    else:
        labels, ends = number_ends(edges, known, 2)
        moves = ends.data
    return labels, listed_network(len(labels), moves, directed), ends


def is_networkx_view(data: Any) -> bool:
    """Return whether this is a NetworkX view of edges, or a mapping to its views of neighbours."""
    if isinstance(data, Mapping) and not isinstance(data, Set):
        return library_of(next(iter(data.values()), None)) == "networkx"
    return library_of(data) == "networkx" and "Edge" in type(data).__name__


def is_one_way_view(view: Any) -> bool:
    """Return whether such a view is of a directed graph."""
    if any(kind.__name__.endswith(("EdgeView", "EdgeDataView")) for kind in type(view).__mro__):
        return type(view).__name__.startswith(("Out", "In"))

    # No view of neighbours knows its graph. But only an undirected edge has one dictionary for both ends.
    def attributes(tail: Any, head: Any) -> Any:
        found = view.get(head, {}).get(tail)
        return next(iter(found.values())) if library_of(found) else found  # A multigraph's go by key.

    return any(attributes(tail, head) is not attributes(head, tail) for tail in view for head in view[tail])


def listed_vertices(vertices: Vertices, what: str = "vertices") -> range | list[Hashable] | None:
    """Return the vertices that a caller names: a range for a count, and otherwise their labels in order."""
    if isinstance(vertices, int | np.integer):
        check_size(int(vertices), what)
        return range(vertices)
    if isinstance(vertices, str | bytes):
        raise InputError(f"give the {what} as a list, not as one string")
    if vertices is None or isinstance(vertices, range):
        return vertices
    if not isinstance(vertices, Iterable):
        raise InputError(f"the {what} must be a count or a list of labels, not {vertices!r}")
    refuse_masked(vertices)
    return vertices.tolist() if isinstance(vertices, np.ndarray) else list(in_order(vertices))


def listed_edges(
    data: Any, ordered: bool, vertices: Iterable[Hashable] | None = None
) -> list[Any] | NDArray[Any] | Neighbours:
    """Return the checked ends of pairs, an array or a data frame, or a mapping as `Neighbours`.

    A list or an array is flat: a tail, its head, the next tail. If `ordered`, it matters which end is first.
    """
    library = library_of(data)
    if is_frame(data):
        ends = frame_edges(data)
        return ends if isinstance(ends, list) else array_ends(ends)
    if library == "networkx" and isinstance(data, Set) and "Multi" in type(data).__name__:
        data = data()  # type: ignore[operator]  # Uncalled, a multigraph's view adds each edge's key.
    if isinstance(data, Mapping) and not isinstance(data, Set):  # NetworkX's view of edges is both.
        return Neighbours(data, vertices)
    if hasattr(data, "__array__") and not library:
        return array_ends(data)
    if isinstance(data, str | bytes) or not isinstance(data, Iterable):
        raise InputError(
            f"cannot make a graph from a {type(data).__name__}; to read a file, call cornered.load"
        )
    return pair_ends(data if isinstance(data, list | tuple) else list(in_order(data)), ordered)


def pair_ends(pairs: Any, ordered: bool) -> list[Any]:
    """Return the ends of a list of pairs, flat. If their order matters, a pair may not be a set."""
    check_size(len(pairs), "edges", MAX_EDGES)
    kinds = kinds_of(pairs) - {tuple, list}
    try:
        has_other_lengths = set(map(len, pairs)) - {2}
        if has_other_lengths or (kinds and any(issubclass(kind, NO_PAIRS) for kind in kinds)):
            raise TypeError
    except TypeError:
        index, pair = next((index, pair) for index, pair in enumerate(pairs) if not is_pair(pair))
        raise InputError(f"each edge must be a pair of labels, but edge {index} is {pair!r}") from None
    if kinds and any(issubclass(kind, np.ndarray) for kind in kinds):
        refuse_masked(pairs)
    if kinds and any(issubclass(kind, SETS) for kind in kinds):
        if ordered:
            raise InputError("a set does not say which end of an edge is first: give each edge as a tuple")
        pairs = map(in_order, pairs)
    return list(chain.from_iterable(pairs))


def is_pair(pair: Any) -> bool:
    try:
        return not isinstance(pair, NO_PAIRS) and len(pair) == 2
    except TypeError:
        return False


def array_ends(data: Any) -> NDArray[Any]:
    """Return the ends of an (m, 2) array of labels, flat, or refuse any other array."""
    refuse_masked(data)
    edges = np.asarray(data)
    if not edges.size:
        edges = np.empty((0, 2), np.int64)
    if edges.ndim != 2 or edges.shape[1] != 2 or edges.dtype.kind == "b":
        hint = "; pass an adjacency matrix as a SciPy sparse array" if edges.ndim == 2 else ""
        raise InputError(f"an edge array must be (m, 2) labels, not {edges.shape} of {edges.dtype}{hint}")
    if edges.dtype.kind == "f" and len(gaps := np.argwhere(~np.isfinite(edges))):
        raise InputError(f"row {gaps[0, 0]} of the edge array has {edges[*gaps[0]]} in place of a label")
    check_size(len(edges), "edges", MAX_EDGES)
    return edges.reshape(-1)
