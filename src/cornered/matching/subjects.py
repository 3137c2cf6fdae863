"""The graphs that `maximum_matching` works on, and the earlier answers that it starts from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from cornered.core.edges import Flags, are_among, network_of, sorted_edges
from cornered.core.graphs.adapters import adapt_with_ends
from cornered.core.graphs.values import declared_rows
from cornered.core.network import Network
from cornered.core.phrases import Option, Phrase, Spot
from cornered.core.places import Naming
from cornered.errors import InputError
from cornered.matching.general.route import spare_in_any
from cornered.matching.greedy import unmatched
from cornered.matching.matcher import Matcher, UnitMatcher, maximum_matcher

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Subject(Protocol):
    """What matching needs of a maze, a Graph or a `PlainGraph`."""

    @property
    def naming(self) -> Naming[Any]: ...
    @property
    def exists(self) -> bytes: ...
    @property
    def network(self) -> Network: ...
    def matcher(self) -> Matcher:
        """Return a maximum matching, whatever the direction of the moves. It may be shared."""


class PlainGraph:
    """A caller's data, which remembers the way round that it had its edges."""

    def __init__(self, data: Any) -> None:
        self.naming, self.network, ends = adapt_with_ends(data, False, None)
        self.exists = b"\1" * len(self.naming)
        self._given = None if ends is None else ends.reshape(-1, 2)
        self._declared = declared_rows(data)

    def matcher(self) -> Matcher:
        return maximum_matcher(self.network)

    def declared_rows(self) -> Flags | None:
        """Flag the first side that the graph declares, or return None unless every edge joins the two."""
        if self._declared is not None:
            one, other = self._declared[sorted_edges(self.network)].T
            if (one != other).all():
                return self._declared
        return None

    def is_turned(self, edges: NDArray[Any], mate: NDArray[np.int32] | None) -> Flags:
        """Flag the edges that the caller has only the other way round. Give `mate` if they are its pairs."""
        one, other = edges.T
        if self._given is None:
            is_row = self.declared_rows()
            return np.zeros(len(edges), np.bool_) if is_row is None else is_row[other]
        if mate is None:
            return ~are_among(edges, self._given)
        tails, heads = self._given.T
        leads = np.zeros(len(mate), np.bool_)
        leads[tails[mate[tails] == heads]] = True
        return ~leads[one]

    def __getstate__(self) -> dict[str, Any]:
        """Give the fields under the names that every release has pickled."""
        own = {"_naming": self.naming, "_exists": self.exists, "_network": sorted_edges(self.network)}
        return own | {"_given": self._given, "_declared": self._declared}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.naming, self.exists = state["_naming"], state["_exists"]
        self.network = network_of(len(self.naming), state["_network"])
        self._given, self._declared = state["_given"], state["_declared"]


def kept_pairs(subject: Subject, pairs: Any) -> NDArray[np.int64]:
    """Return the numbers of the earlier pairs that are still edges, the lower first. No two may meet."""
    from cornered.matching.tables.keeping import earlier_ends

    network = subject.network.undirected()
    if network.counters is not None:
        raise InputError(
            Phrase("earlier pairs cannot be kept where a counter is above 1: leave out ", Option("keep"))
        )
    ends = earlier_ends(pairs)
    numbers = np.fromiter(map(subject.naming.number, ends), np.int64, len(ends)).reshape(-1, 2)
    edges = sorted_edges(network)
    kept = edges[are_among(edges, np.sort(numbers))].astype(np.int64)
    if len(twice := np.flatnonzero(np.bincount(kept.reshape(-1)) > 1)):
        spot = Spot(subject.naming.label(int(twice[0])), subject.naming.origin)
        raise InputError(Phrase(spot, " is in two of the pairs to keep"))
    return kept


def matcher_of(subject: Subject, kept: NDArray[Any] | None) -> Matcher:
    """Return a maximum matching of the subject, which grows from the `kept` pairs if any are given."""
    if kept is None:
        return subject.matcher()
    network = subject.network.undirected()
    mate = unmatched(network.present)
    np.asarray(mate)[kept] = kept[:, ::-1]
    spare_in_any(network.graph, mate)  # Edmonds' search changes nothing but augmenting paths.
    return UnitMatcher(network, mate)
