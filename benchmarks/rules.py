"""The other rules: used-up moves, draws and Grundy values."""

import itertools
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

import cornered
from benchmarks.judges import maze_text
from benchmarks.timing import CORNERED, Bench, compiled, peak_bytes, process, scratch_file

HERE = Path(__file__).parent
SOLVE = "import cornered, sys; cornered.Maze(sys.stdin.read().split()[2:], spend='moves').solve()"


def used_up_moves(bench: Bench, name: str, side: int, walls: float) -> list[str]:
    text = maze_text(side, walls)
    path, rows = scratch_file("maze", text), text.decode().split()[2:]

    def ours() -> int:
        return len(cornered.Maze(rows, spend="moves").winning_starts())

    if side > 200:
        peak = peak_bytes([sys.executable, "-c", SOLVE], path)
        return bench.briefly().race(name, ours, {}, note=f"{peak / 1e6:.0f} MB")
    dense = compiled(HERE / "dense_kernels.cpp", "-lm4ri")
    if int(process([dense], path)()) != ours():
        raise SystemExit(f"{name}: M4RI gave another answer")
    return bench.briefly().race(
        name, ours, {"M4RI, one side only": process([dense, "one"], path)}, agree=False
    )


def abc209e(bench: Bench, name: str, family: str) -> list[str]:
    data = process([CORNERED, "generate", "abc209e", "--family", family, "--size", "200000"])()
    path = scratch_file("input", data)
    peers = {"C++": process([compiled(HERE / "abc209e.cpp")], path)}
    return bench.race(name, process([CORNERED, "judge", "abc209e"], path), peers)


def arc_matrix(size: int, is_acyclic: bool) -> csr_array:
    """With cycles, a twentieth of the vertices are dead ends all the same, or nearly all would be draws."""
    arcs = np.random.default_rng(size).integers(size, size=(10**7, 2), dtype=np.int32)
    arcs = np.sort(arcs, axis=1) if is_acyclic else arcs % np.array([size - size // 20, size], np.int32)
    arcs = arcs[arcs[:, 0] != arcs[:, 1]]
    return csr_array((np.ones(len(arcs)), tuple(arcs.T)), shape=(size, size))


def many_arcs(bench: Bench, name: str, size: int, job: str) -> list[str]:
    acyclic = arc_matrix(size, True)
    matrix = arc_matrix(size, False) if job == "Draws" else acyclic

    def ours() -> int:
        if job == "Draws":
            return len(cornered.Graph(matrix, directed=True, spend="nothing").solve().drawn_starts)
        return len(cornered.Graph(matrix, directed=True).grundy_values())

    peers = {"ours on an acyclic board": lambda: len(cornered.Graph(acyclic, directed=True).winning_starts())}
    return bench.race(name, ours, peers, agree=False)


def rules(bench: Bench) -> Iterator[list[str]]:
    for side, walls in [(200, 10), (1000, 10), (1000, 2), (1000, 30)]:
        if bench.wants(name := f"Moves used up, {side} x {side}, {walls}% walls"):
            yield used_up_moves(bench, name, side, walls / 100)
    for family in ("random", "largest", "long-chain", "hub"):
        if bench.wants(name := f"abc209e, {family}"):
            yield abc209e(bench, name, family)
    for job, size in itertools.product(("Draws", "Grundy values"), (10**5, 10**6, 5 * 10**6)):
        if bench.wants(name := f"{job}, 10^7 arcs on {size:,} vertices"):
            yield many_arcs(bench, name, size, job)
