"""Match a large grid's bands apart, on every core, so that few paths are left.

A seam as deep as the longest move is made absent, and then no move joins the bands on either side of it.
"""

from __future__ import annotations

import cython

from cornered.core.threads import in_parallel, spans

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import Ints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LARGEST = 1 << 22  # places in a band
THINNEST = 32  # a band's size, in seams


def close_seam(mate: Ints, first: int, stop: int) -> list[int]:
    """Return the places that were present."""
    closed = []
    for place in range(first, stop):
        if mate[place] >= 0:
            mate[mate[place]] = FREE
        if mate[place] != ABSENT:
            closed.append(place)
            mate[place] = ABSENT
    return closed


def renumber(mate: Ints, first: int, stop: int, shift: int) -> None:
    for place in range(first, stop):
        mate[place] += shift & ~(mate[place] >> 31)


def match_in_bands(graph: Adjacency, mate: Ints, match: Callable[[Adjacency, Ints], None]) -> None:
    depth = max(graph.heads_array, default=0)

    def match_band(span: tuple[int, int]) -> None:
        first, stop = span
        band = mate[first : stop + depth]  # from one seam through the next
        renumber(mate, first, stop, -first)
        match(Adjacency(len(band), graph.start_array, graph.heads_array, False), band)
        renumber(mate, first, stop, first)

    size = min(2 * (graph.size // 8 + 1), LARGEST)  # even, so that each place keeps its colour
    if THINNEST * depth <= size:
        bands = spans(graph.size, size)
        seams = [close_seam(mate, first, min(first + depth, graph.size)) for first, _ in bands]
        in_parallel(match_band, bands)
        for seam in seams:
            for place in seam:
                mate[place] = FREE
