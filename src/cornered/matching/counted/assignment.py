"""A maximum b-matching of rows with columns in which no edge is used twice."""

from __future__ import annotations

import cython

from cornered.core.arrays import positive, widened
from cornered.core.network import all_present
from cornered.matching.counted.route import maximise
from cornered.matching.greedy import is_scattered

if not cython.compiled:
    from cornered.core.memory import Bytes, Ints, Longs, copied, new_bytes, new_ints, poll, scratch_ints
    from cornered.matching.counted.links import paired_links
    from cornered.matching.counted.uses import Uses


def take_slack(ends: Ints, used: Bytes, slack: Longs) -> None:
    for end in range(len(ends)):
        slack[ends[end]] -= used[end >> 1]


def flip_paths(best: Uses, rows: int, slack: Longs, used: Bytes) -> None:
    """Make `used` maximum by the augmenting paths in its difference from `best`, which this wears away.

    The rest of the difference is cycles and even paths, which would move pairs for no gain.
    """
    graph, edges = best.links.graph, best.links.edges
    cursor = new_ints(graph.size)  # the arcs of each place that are spent
    depth = new_ints(graph.size)  # 1 + where a place is on the path, or 0
    path, steps = scratch_ints(graph.size), scratch_ints(graph.size)
    walked = 0
    with cython.nogil:
        for root in range(rows):
            while best.slack[root] < slack[root]:
                place = path[0] = root
                length = depth[root] = 1
                # It ends at a row that has lost a pair, or at a column that has gained one.
                while (best.slack[place] - slack[place]) * (1 if place < rows else -1) <= 0:
                    arc = graph.start[place] + cursor[place]
                    cursor[place] += 1
                    walked += 1
                    if walked & 0x3FFFFF == 0:
                        poll()
                    if best.times[edges[arc]] - used[edges[arc]] != (1 if place < rows else -1):
                        continue
                    steps[length - 1], place = edges[arc], graph.heads[arc]
                    while depth[place]:
                        length -= 1
                        depth[path[length]] = 0
                    path[length] = place
                    length += 1
                    depth[place] = length
                best.slack[root] += 1
                best.slack[place] += -1 if place < rows else 1
                for index in range(length):
                    depth[path[index]] = 0
                for index in range(0 if place < rows else length - 1):
                    used[steps[index]] ^= 1


def assign(rows: int, ends: Ints, capacities: Longs, kept: Bytes | None = None) -> Bytes:
    """Flags for the pairs that are used. Column c is place rows + c, in `ends` and in `capacities`.

    `kept` flags pairs that are within the capacities. The result differs from it by augmenting paths alone.
    """
    size = len(capacities)
    links = paired_links(size, ends, memoryview(bytes(rows) + b"\1" * (size - rows)))
    links.scattered = is_scattered(links.graph, size)
    used = new_bytes(len(ends) // 2) if kept is None else memoryview(bytearray(kept))
    slack = copied(capacities)
    take_slack(ends, used, slack)
    best = Uses(links, widened(used), copied(slack), True)
    maximise(best, all_present(size))
    if kept is None:
        return positive(best.times_array)
    flip_paths(best, rows, slack, used)
    return used
