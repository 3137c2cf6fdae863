"""Two-sided tables beside OR-Tools, and what each further answer costs beside the matching itself."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from ortools.graph.python.max_flow import SimpleMaxFlow

import cornered
from benchmarks import families
from benchmarks.timing import Bench

SIZE = 600_000
ANSWERS = {
    "`usable` and `forced`": lambda plan: len(plan.usable) + len(plan.forced),
    "the first 100 `conflicts`": lambda plan: len(plan.conflicts[:100]),
    "a certificate": lambda plan: len(cornered.certify_matching(plan).dumps()),
}


def by_flow(matrix: Any, row_capacities: Any, column_capacities: Any) -> int:
    (rows, columns), (tails, heads) = matrix.shape, matrix.nonzero()
    flow, source, sink = SimpleMaxFlow(), rows + columns, rows + columns + 1
    flow.add_arcs_with_capacity(tails, rows + heads, np.ones(len(tails), np.int64))
    flow.add_arcs_with_capacity(np.full(rows, source), np.arange(rows), row_capacities)
    flow.add_arcs_with_capacity(rows + np.arange(columns), np.full(columns, sink), column_capacities)
    flow.solve(source, sink)
    return flow.optimal_flow()


def tables(bench: Bench) -> Iterator[list[str]]:
    bench = bench.briefly()
    matrix = families.biadjacency(families.BIPARTITE["random, degree 5"], SIZE, False)
    rows, columns = (np.random.default_rng(count).integers(1, 4, count) for count in matrix.shape)
    match = partial(
        cornered.maximum_bipartite_matching, matrix, row_capacities=rows, column_capacities=columns
    )
    title, alone = f"Random table, {matrix.nnz:,} edges, capacities to 3", {"ours, the matching alone": match}
    if bench.wants(title):
        yield bench.race(title, lambda: match().size, {"OR-Tools": partial(by_flow, matrix, rows, columns)})
    if bench.wants(name := f"{title}: `keep=`"):
        earlier = match().pairs
        yield bench.race(name, lambda: match(keep=earlier[100:]).size, alone, agree=False)
    for label, answer in ANSWERS.items():
        if bench.wants(name := f"{title}: {label}"):
            yield bench.race(name, lambda: answer(match()), alone, agree=False)
    for family in ("triangulation", "random, degree 5", "triangle chain"):
        if bench.wants(name := f"200,000 vertices, {family}: `forced`"):
            edges = families.edge_list(families.GENERAL[family], 200_000, True)
            general = partial(cornered.maximum_matching, edges)
            peers = {"ours, the matching alone": general}
            yield bench.race(name, lambda: len(general().forced), peers, agree=False)
