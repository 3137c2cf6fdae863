"""Graphs on which slack has far to go. Each gives edges and counters for about `size` vertices."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from benchmarks.families import ROOK, Edges, grid_edges, triangle_chain

Counted = tuple[Edges, NDArray[np.int64]]


def nearly_level(edges: Edges, random: np.random.Generator) -> Counted:
    return edges, 10**9 + random.integers(3, size=edges.max() + 1)


def strip(size: int, width: int) -> Edges:
    number = np.arange(size // width * width).reshape(-1, width)
    return grid_edges(np.ones(number.shape, np.bool_), number, ROOK)


def hub_of_triangles(size: int, random: np.random.Generator) -> Counted:
    corner = np.arange(1, size - 2, 3)[:, None]
    sides = [corner + np.array(side) for side in [(0, 1), (1, 2), (0, 2)]]
    edges = np.concatenate([*sides, corner * np.array([0, 1])])
    return edges, np.full(edges.max() + 1, 10**12 - 1)


def shared_hubs(size: int, random: np.random.Generator, hubs: int, joined: int = 3) -> Counted:
    """Triangles, of whose corners `joined` each have an edge to a random hub."""
    corner = np.arange(hubs, size - 2, 3)[:, None]
    sides = [corner + np.array(side) for side in [(0, 1), (1, 2), (0, 2)]]
    spokes = [np.hstack([corner + at, random.integers(hubs, size=corner.shape)]) for at in range(joined)]
    edges = np.concatenate(sides + spokes)
    return edges, np.full(edges.max() + 1, 10**12 - 1)


def odd_prism(size: int) -> Edges:
    ladder = strip(size // 4 * 4 + 2, 2)
    last = ladder.max()
    return np.concatenate([ladder, [[0, last - 1], [1, last]]])


def rising_cycle(size: int, random: np.random.Generator, odd: int) -> Counted:
    places = np.arange(size // 2 * 2 + odd)
    return np.column_stack([places, np.roll(places, 1)]), places + 1


SHAPES: dict[str, Callable[[int, np.random.Generator], Counted]] = {
    "hub of triangles": hub_of_triangles,
    "triangles on 100 hubs": lambda size, random: shared_hubs(size, random, 100),
    "triangles on many hubs": lambda size, random: shared_hubs(size, random, size // 100),
    "odd prism": lambda size, random: nearly_level(odd_prism(size), random),
    "path": lambda size, random: nearly_level(strip(size, 1), random),
    "ladder": lambda size, random: nearly_level(strip(size, 2), random),
    "chain of triangles": lambda size, random: nearly_level(triangle_chain(size, random), random),
    "rising even cycle": lambda size, random: rising_cycle(size, random, 0),
    "rising odd cycle": lambda size, random: rising_cycle(size, random, 1),
}


def build(shape: str, size: int, shuffled: bool, seed: int = 0) -> Counted:
    """Shuffling renames the vertices and reorders the edges."""
    random = np.random.default_rng([size, seed])
    edges, counters = SHAPES[shape](size, random)
    if not shuffled:
        return edges, counters
    names = random.permutation(len(counters))
    return names[random.permutation(edges)], counters[np.argsort(names)]
