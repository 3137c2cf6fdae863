"""Match a large grid's horizontal bands apart, on every core, so that only paths across their seams are left.

The first and last places of a band, as many as the longest move spans, serve as its margins. No search enters
those, so each band is a small grid of its own, and no two threads touch one place or edge.
"""

from __future__ import annotations

from collections.abc import Callable

from cornered.core.adjacency import Adjacency
from cornered.core.memory import Bytes
from cornered.core.threads import in_parallel, spans
from cornered.matching.counted.links import grid_links
from cornered.matching.counted.uses import Uses

LARGEST = 1 << 20  # places in a band. A smaller grid is cut in two, as each further seam costs long paths.
THINNEST = 32  # a band's least size, in margins: thinner bands would leave too much for the seams


def match_in_bands(uses: Uses, unsettled: Bytes, match: Callable[[Uses, Bytes], object]) -> None:
    """Call `match` on each band of a chequered grid. Do nothing if the bands would be too thin."""
    grid = uses.links.graph
    depth, spacing = max(grid.heads_array), len(grid.heads_array) // 2

    def match_band(span: tuple[int, int]) -> None:
        first, stop = span
        inside = bytearray(stop - first)
        inside[depth:-depth] = unsettled[first:stop][depth:-depth]
        links = grid_links(Adjacency(stop - first, grid.start_array, grid.heads_array, False), True)
        band = Uses(links, uses.times_array[first * spacing : stop * spacing], uses.slack_array[first:stop])
        match(band, memoryview(inside))

    count = 2 * (grid.size // (2 * LARGEST) + 1)
    size = 2 * (grid.size // (2 * count) + 1)  # even, so that each place keeps its colour
    if THINNEST * depth <= size:
        in_parallel(match_band, spans(grid.size, size))
