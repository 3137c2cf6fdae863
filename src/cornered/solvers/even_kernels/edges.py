"""Undirected edges as the rows of an array, in which a repeated edge is another row."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from cornered.core.adjacency import Adjacency
from cornered.core.memory import new_ints
from cornered.core.network import listed_network
from cornered.game.classes import counting
from cornered.matching.general.sides import find_sides


def graph_of(size: int, edges: NDArray[np.int32]) -> Adjacency:
    return listed_network(size, edges.ravel().data).graph


def sides_of(size: int, edges: NDArray[np.int32]) -> NDArray[np.uint8]:
    """LEFT, RIGHT or MIXED for each place. A loop is an odd cycle, so it is drawn as a triangle."""
    looped = edges[edges[:, 0] == edges[:, 1], 0]
    if len(looped):
        spokes = [np.column_stack([looped, np.full_like(looped, corner)]) for corner in (size, size + 1)]
        edges = np.concatenate([edges, *spokes, np.array([[size, size + 1]], np.int32)])
    return np.asarray(find_sides(graph_of(size + 2, edges), new_ints(size + 2), counting(size), False))[:size]
