"""A directed component that sheds a few places each time that it splits."""

from collections.abc import Iterator
from itertools import product
from statistics import median

import numpy as np

import cornered
from benchmarks.timing import Bench, duration, timed


def shedding_arcs(size: int, shed: int, shuffled: bool) -> np.ndarray:
    """Two-way paths of an odd length, each of which leads out through a gate to the path before.

    A ring joins all the gates. The first path is won, so the next gate is dropped, which frees its path.
    """
    places = np.arange(size // (shed + 2) * (shed + 2)).reshape(-1, shed + 2)
    gates, ring, paths = places[:, 0], places[:, 1], places[:, 2:]
    pairs = [(paths[:, :-1], paths[:, 1:]), (paths[:, 1:], paths[:, :-1]), (paths[1:, 0], gates[1:])]
    pairs += [(gates[1:], paths[:-1, 0]), (gates[1:], ring[1:]), (ring, np.roll(ring, -1))]
    pairs += [(ring[1:], np.roll(gates[1:], -1)), (ring[-1:], paths[-1:, 0])]
    arcs = np.concatenate([np.column_stack([tails.ravel(), heads.ravel()]) for tails, heads in pairs])
    return np.random.default_rng(size).permutation(places.size)[arcs] if shuffled else arcs


def solve_seconds(arcs: np.ndarray, runs: int) -> float:
    return median(timed(cornered.Graph(arcs, directed=True).winning_starts)[0] for _ in range(runs))


def shedding(bench: Bench) -> Iterator[list[str]]:
    for shed, shuffled in product((3, 21), (False, True)):
        name = f"Growth: a component that sheds {shed} places at each split{', shuffled' * shuffled}"
        if bench.wants(name := f"{name}, 10^5 vertices"):
            less, middle, more = (
                solve_seconds(shedding_arcs(10**power, shed, shuffled), bench.runs) for power in (4, 5, 6)
            )
            note = f"{middle / less:.1f} times as long; 10^6 take {more / middle:.1f} times as long again"
            yield [name, duration(middle), "ours, 10^4 vertices", duration(less), "", note]
