"""Make, shrink, check and explain edge lists. Edges are rows of an array, and count from 0."""

from __future__ import annotations

from math import isqrt

import numpy as np

import cornered
from cornered.contest.problem import Keep
from cornered.contest.writing import line, table
from cornered.core.dice import Dice, Numbers
from cornered.core.streams.printing import plural
from cornered.core.streams.scanner import Scanner
from cornered.errors import InputError

KEY = np.array([1 << 32, 1])  # an edge times this is one number that stands for it


def split(data: bytes, header: int) -> tuple[list[int], Numbers]:
    """The numbers of an input's first line, and its edges."""
    numbers = np.asarray(Scanner(data).numbers)
    return numbers[:header].tolist(), numbers[header:].reshape(-1, 2)


def without_repeats(edges: Numbers) -> Numbers:
    return edges[np.sort(np.unique(edges @ KEY, return_index=True)[1])]


def random_bipartite(dice: Dice, family: str, left: int, right: int, most_edges: int) -> Numbers:
    side = min(left, right)
    if family in ("long-path", "many-phases"):
        # Each vertex first meets the partner of the next, so a greedy start leaves one long path to flip.
        vertices = np.arange(min(side, (most_edges + 1) // 2))
        last = (np.arange(1, isqrt(2 * side) + 2).cumsum() - 1) if family == "many-phases" else []
        tails = np.setdiff1d(vertices[:-1], last)
        return np.concatenate([np.column_stack([tails, tails + 1]), np.column_stack([vertices, vertices])])
    if family == "dense":
        left, right = min(left, isqrt(most_edges)), min(right, isqrt(most_edges))
    count = (
        dice.between((side + 1) // 2, 3 * side) if family == "random" else 2 * min(most_edges, left * right)
    )
    edges = np.column_stack([dice.numbers(0, left - 1, count), dice.numbers(0, right - 1, count)])
    return without_repeats(edges)[:most_edges]


def reduce_sides(sides: list[int], edges: Numbers, keep: Keep) -> tuple[list[int], Numbers]:
    """There are two sides, or one that holds both ends of each edge."""
    kept = [keep(side) for side in sides]
    edges = edges[keep(len(edges))]
    tails, heads = edges[kept[0][edges[:, 0]] & kept[-1][edges[:, 1]]].T
    renumbered = np.column_stack([kept[0].cumsum()[tails], kept[-1].cumsum()[heads]]) - 1
    return [int(flags.sum()) for flags in kept], renumbered


def reduce_edge_list(header: list[int], edges: Numbers, keep: Keep) -> bytes:
    sides, edges = reduce_sides(header[:-1], edges, keep)
    return line(*sides, len(edges)) + table(edges)


def matching_fault(edges: Numbers, is_bipartite: bool, answer: bytes, output: bytes) -> str | None:
    try:
        scanner = Scanner(output)
        pairs = np.asarray(scanner.take(scanner.one("the matching's size"), "pairs", 2)).reshape(-1, 2)
        scanner.finish()
    except InputError as error:
        return f"line {error.line} of the output: {error.cause.replace('the input', 'it')}"
    if not is_bipartite:
        edges = np.concatenate([edges[edges[:, 0] != edges[:, 1]], edges[edges[:, 0] != edges[:, 1], ::-1]])
    strays = pairs[~np.isin(pairs @ KEY, edges @ KEY) | (pairs >= KEY[0]).any(axis=1)]
    if len(strays):
        return f"the pair {strays[0, 0]} {strays[0, 1]} is not an edge"
    groups = {"left vertex": pairs[:, 0], "right vertex": pairs[:, 1]} if is_bipartite else {"vertex": pairs}
    for name, ends in groups.items():
        vertices, times = np.unique(ends, return_counts=True)
        if len(vertices) < ends.size:
            return f"{name} {vertices[times > 1][0]} is in more than one pair"
    most = int(answer.partition(b"\n")[0])
    if len(pairs) < most:
        return f"this matching has {plural(len(pairs), 'pair')}, but a maximum one has {most:,}"
    return None


def named_graph(lefts: list[str], rights: list[str], edges: Numbers) -> cornered.Graph:
    pairs = [(lefts[tail], rights[head]) for tail, head in edges.tolist()]
    return cornered.Graph(pairs, vertices=list(dict.fromkeys(lefts + rights)))


def explain_matching(graph: cornered.Graph) -> str:
    note = "Below, a winning start is a vertex that some maximum matching leaves out."
    return f"{note}\n\n{cornered.explain(graph).text}"
