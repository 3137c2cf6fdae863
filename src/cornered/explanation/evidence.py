"""What a maximum pairing shows: the barrier with its odd groups, and the path that frees a start."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from cornered.engine.pairing import UnitPairing
from cornered.explanation.result import Numbers
from cornered.kernels.trails import alternating_path, connected_groups
from cornered.matching.structure import decompose

if TYPE_CHECKING:
    from cornered.engine.counted import CountedPairing
    from cornered.engine.pairing import Pairing


class Obstacle(NamedTuple):
    """The Gallai-Edmonds sets. In the two counts a place stands for as many copies as its counter."""

    barrier: Numbers
    grouped: Numbers
    group: Numbers
    barrier_count: int
    group_count: int


def total(counters: Numbers) -> int:
    """The exact sum, which may pass 64 bits."""
    return (int((counters >> 20).sum()) << 20) + int((counters & 0xFFFFF).sum())


def obstacle(pairing: Pairing) -> Obstacle:
    arena, spare = pairing.arena, pairing.spare()
    sets = decompose(arena.graph, np.frombuffer(arena.present, np.bool_), spare)
    barrier, grouped = np.flatnonzero(sets.barrier), np.flatnonzero(sets.deficient)
    group = np.asarray(connected_groups(arena.graph, spare))[grouped]
    barrier_count, group_count = len(barrier), int(group.max(initial=0))
    if arena.counters is not None:
        counters = np.asarray(arena.counters)
        # Nothing joins the copies of a lone place without a loop, so each is a group of its own.
        lone = grouped[(np.bincount(group)[group] == 1) & (np.asarray(arena.loops)[grouped] == 0)]
        barrier_count, group_count = total(counters[barrier]), group_count + total(counters[lone] - 1)
    return Obstacle(barrier, grouped, group, barrier_count, group_count)


def freeing_path(pairing: Pairing, start: int) -> tuple[Pairing, Numbers]:
    """A maximum pairing that leaves a winning start short, and the path by which it differs from this one."""
    if pairing.is_short(start):
        return pairing, np.array([start])
    freed = pairing.copy()
    freed.take(start, False)
    if isinstance(pairing, UnitPairing):
        assert freed.mate is not None
        return freed, np.asarray(alternating_path(pairing.mate, freed.mate, start))
    assert not isinstance(freed, UnitPairing)
    return freed, counted_path(pairing, freed, start)


def counted_path(before: CountedPairing, after: CountedPairing, start: int) -> Numbers:
    """Walk a pair that was given up and then a new one, in turn, up to the place that gained."""
    change = np.asarray(after.times) - np.asarray(before.times)
    changed = np.flatnonzero(change)
    ends = np.asarray(before.ends).reshape(-1, 2)[changed].tolist()
    unwalked = Counter(dict(enumerate(np.abs(change[changed]).tolist())))
    edges: defaultdict[tuple[int, bool], list[int]] = defaultdict(list)  # by place, and whether it is new
    for edge, is_new in enumerate((change[changed] > 0).tolist()):
        for end in ends[edge]:
            edges[end, is_new].append(edge)
    path = [start]
    while onward := [edge for edge in edges[path[-1], len(path) % 2 == 0] if unwalked[edge]]:
        unwalked[onward[0]] -= 1
        path.append(sum(ends[onward[0]]) - path[-1])
    return np.array(path)
