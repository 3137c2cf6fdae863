"""What a certificate needs of a junction solver."""

from __future__ import annotations

from typing import Any

import numpy as np

from cornered.solvers.junctions.solver import JunctionSolver
from cornered.solvers.search.evidence import Part, search_evidence
from cornered.solvers.search.search import Task


def junction_evidence(solver: JunctionSolver, proved: dict[int, Task], is_whole: bool) -> dict[str, Any]:
    """A place stands for the junction that it leads to, and for the move that enters it."""
    listing, stage = solver.game.listing, np.asarray(solver.analysis.stage_array)
    junction_of, resource_of = np.asarray(listing.junction_of), np.asarray(listing.resource_of)
    places = np.flatnonzero(np.frombuffer(solver.game.openings(), np.bool_))[::-1]
    at_junction = np.full(len(stage), -1)
    at_junction[junction_of[places]] = places
    listed = places[::-1] if is_whole else at_junction[at_junction >= 0]
    staged = listed[stage[junction_of[listed]] > 0]
    fields = {"places": staged, "stages": stage[junction_of[staged]]}
    if not proved:
        return fields
    core, (_, spends, leads, _) = solver.core(), listing.arrays()
    origins = np.asarray(core.origins)
    moves = at_junction[leads[origins]]
    if resource_of[places[0]] >= 0:
        at_resource = np.full(len(listing.counters), -1)
        at_resource[resource_of[places]] = places
        moves = at_resource[spends[origins]]
    return fields | search_evidence([Part(core.search, proved, at_junction[stage == 0], moves)])
