"""What a certificate needs of a directed network."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from cornered.core.clock import Clock
from cornered.core.edges import Numbers, edges_of, network_of
from cornered.game.verdicts import UNKNOWN
from cornered.matching.matcher import maximum_matcher
from cornered.proofs.steps import SEARCH
from cornered.solvers.components.components import Components, is_ring, shape_of
from cornered.solvers.components.subgames import subgame_of
from cornered.solvers.matching import matched_pairs
from cornered.solvers.search.evidence import Part, search_evidence
from cornered.solvers.search.rounds import settle_all
from cornered.solvers.search.search import Search


def searched_parts(
    components: Components, verdicts: bytes, firsts: Numbers, rings: list[int]
) -> Iterator[Part]:
    """For the components of these places. Small ones kept no proof, and are searched again."""
    shapes: dict[bytes, Search] = {}
    for first in firsts.tolist():
        members, part = components.component_around(first)
        if is_ring(part):
            rings.append(first)
            continue
        shape, kept = shape_of(part), components.searches.get(components.stage[first])
        search = kept or shapes.get(shape) or Search(subgame_of(part))
        if shape:
            shapes[shape] = search
        proved = {
            place: search.start(at, at) for at, place in enumerate(members) if verdicts[place] != UNKNOWN
        }
        settle_all(list(proved.values()), Clock())
        places = np.asarray(members)
        yield Part(search, proved, places, places[np.asarray(search.subgame.leads)])


def component_evidence(components: Components, verdicts: bytes) -> dict[str, Any]:
    """The stages; one matching of all the reversible components and lone places; and the searches."""
    network, stage = components.network, np.array(components.stage)
    known = (stage > 0) & (np.frombuffer(verdicts, np.uint8) != UNKNOWN)
    searched = np.asarray(components.method) == SEARCH
    kept = known & ~searched & (np.asarray(components.reply) == 0)
    arcs = edges_of(network, kept.view(np.uint8).data)
    inner = network_of(len(stage), arcs[stage[arcs[:, 0]] == stage[arcs[:, 1]]])
    matcher = maximum_matcher(inner.with_counters((np.asarray(network.copy_counters()) * kept).data))
    proved = np.flatnonzero(known & searched)
    stages, firsts = np.unique(stage[proved], return_index=True)
    staged = known | np.isin(stage, stages) if len(stages) else known
    rings: list[int] = []
    fields = {"places": np.flatnonzero(staged), "stages": stage[staged], **matched_pairs(matcher)}
    fields |= search_evidence(searched_parts(components, verdicts, proved[firsts], rings))
    return fields | ({"rings": np.array(rings)} if rings else {})
