"""A process's first matching beside its later ones. NumPy and SciPy are loaded, as the input needs them."""

import compileall
import pickle
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import cornered
from benchmarks import families
from benchmarks.draws import Draw, drawn_rows
from benchmarks.timing import Bench, Race, process, scratch_file

EDGES = 700_000
PROCESSES = 3  # for each run, as the cost of fresh pages varies tenfold in a virtual machine
SCRIPT = str(Path(__file__).with_name("fresh_process.py"))


def race_calls(draw: Draw, function: str, given: object) -> Race:
    run = process([sys.executable, SCRIPT, function, str(scratch_file("given", pickle.dumps(given)))])
    times = [list(map(float, run().split())) for _ in range(PROCESSES * draw.runs)]
    return Race([each[0] for each in times], "a later call", [median(each[1:]) for each in times])


def degree_and_size(draw: Draw) -> tuple[float, int]:
    degree = draw.spread("degree", 2, 10)
    return degree, draw.scaled(round(2 * EDGES / degree))


def of_a_matrix(draw: Draw) -> Race:
    degree, size = degree_and_size(draw)
    matrix = families.biadjacency(partial(families.two_sided, degree=degree), size, seed=draw.seed)
    return race_calls(draw, "maximum_bipartite_matching", matrix)


def of_edges(draw: Draw) -> Race:
    degree, size = degree_and_size(draw)
    return race_calls(draw, "maximum_matching", families.uniform(size, draw.random, degree))


def first_calls(bench: Bench) -> Iterator[list[str]]:
    compileall.compile_dir(Path(cornered.__file__).parent, quiet=1)  # as an install leaves it
    contests = {"`maximum_bipartite_matching`": of_a_matrix, "`maximum_matching`": of_edges}
    return drawn_rows(bench, contests, is_cost=True)
