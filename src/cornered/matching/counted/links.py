"""An undirected graph whose edges have numbers, so that each can hold how often it is used.

Walk it as any Adjacency. The edge of an arc is `links.edges[arc] + (place - row) * links.spacing`: a grid
gives each place `spacing` numbers, for its moves backwards, and a listed graph has `spacing` = 0.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.lists import open_rows_for
    from cornered.core.memory import POLL_OFTEN, POLL_SELDOM, Bytes, Ints, new_ints, poll, scratch_together


class Links:
    """An Adjacency with a number for the edge of each arc, as the header describes."""

    def __init__(self, graph: Adjacency, edges: Ints, spacing: int, count: int, sides: Bytes | None) -> None:
        self.graph = graph
        self.edges = edges
        self.spacing = spacing
        self.edge_count = count
        self.sides = sides  # 0 or 1 by place, unless some cycle is odd
        self.listed_ends = new_ints(0)  # what `ends` gives, or nothing on a grid
        self.scattered = False  # whether most neighbours lie far apart in memory
        self.has_hubs = False  # whether a cycle is odd, and some places have far more arcs than is usual

    def ends(self) -> Ints:
        """Return an array in which edge e joins the entries 2e and 2e + 1.

        An edge that would leave a grid is a loop on its margin.
        """
        if self.graph.listed:
            return memoryview(self.listed_ends)
        ends = ends_array = new_ints(2 * self.edge_count)
        with cython.nogil:
            for place in range(self.graph.size):
                for arc in range(self.spacing):
                    other, edge = self.graph.heads[arc] + place, place * self.spacing + arc
                    if other >= 0:
                        ends[2 * edge], ends[2 * edge + 1] = other, place
                if place & POLL_OFTEN == POLL_OFTEN:
                    poll()
        return ends_array


def grid_links(grid: Adjacency, chequered: bool) -> Links:
    """Number the edges of a grid, each at its higher end.

    The offsets are in order, so the first half are the moves backwards, and the second half mirrors them.
    """
    spacing = len(grid.heads) // 2
    edges = edges_array = new_ints(2 * spacing)
    for arc in range(spacing):
        edges[arc] = arc
        edges[2 * spacing - 1 - arc] = arc - grid.heads[arc] * spacing
    sides = memoryview(b"\0\1" * (grid.size // 2 + 1))[: grid.size] if chequered else None
    return Links(grid, edges_array, spacing, grid.size * spacing, sides)


def paired_links(size: int, ends: Ints, sides: Bytes | None) -> Links:
    """Return the links whose edge e joins ends[2e] and ends[2e + 1]. A loop is listed from both ends."""
    start, heads, edges = start_array, heads_array, edges_array = scratch_together(
        [size + 1, len(ends), len(ends)]
    )
    with cython.nogil:
        for place in range(size + 1):
            start[place] = 0
        open_rows_for(ends, start)
        for end in range(len(ends)):
            slot = start[ends[end] + 1]
            heads[slot], edges[slot] = ends[end ^ 1], end >> 1
            start[ends[end] + 1] = slot + 1
            if end & POLL_SELDOM == POLL_SELDOM:
                poll()
    links = Links(Adjacency(size, start_array, heads_array), edges_array, 0, len(ends) // 2, sides)
    links.listed_ends = ends
    return links
