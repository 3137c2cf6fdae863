"""Whole `cornered judge` processes against the C++ baselines, and the library calls behind them."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import cornered
from benchmarks.families import random_maze
from benchmarks.timing import (
    CORNERED,
    SHARED,
    Bench,
    Call,
    compiled,
    in_turn,
    peak_bytes,
    process,
    scratch_file,
)

MILLION = 10**6
SMALL_MAZES = 40
# The reach, the share of odd counters, the largest counter, and the generator's A B C P.
ROWS = {
    "reach 3, half odd": (3, 0.5, 10**9, (17, 3, 11, 499_999_993)),
    "reach 1, all odd": (1, 1.0, 9, (5, 19, 7, 99_999_989)),
    "reach 1000, 5% odd": (1000, 0.05, 10**4, (123, 1999, 977, 1_000_003)),
    "reach 10^6, all even": (MILLION, 0.0, 10**6, (9, 97, 1, 19_260_817)),
    "reach 40, 90% odd, short period": (40, 0.9, 100, (1, 233, 5, 10_007)),
}


def lines_of(table: NDArray[np.int64]) -> bytes:
    return "".join(" ".join(map(str, row)) + "\n" for row in table.tolist()).encode()


def baseline(name: str, path: Path, *flags: str) -> dict[str, Call]:
    return {"C++": process([compiled(SHARED / "baselines" / f"{name}.cpp", *flags)], path)}


def judged(bench: Bench, name: str, problem: str, data: bytes, *flags: str, cap: float = 0) -> list[str]:
    path, command = scratch_file("input", data), [CORNERED, "judge", problem]
    peers = baseline(problem, path, *flags) if problem in ("p5652", "p4055", "cf1076g") else {}
    return bench.race(
        name, process(command, path), peers, cap, note=f"{peak_bytes(command, path) / 1e6:.0f} MB"
    )


def p5652(bench: Bench) -> Iterator[list[str]]:
    random = np.random.default_rng(5652)
    for name, (reach, odd, largest, generator) in ROWS.items():
        counters = 2 * random.integers(1, largest // 2, MILLION) - (random.random(MILLION) < odd)
        row = lines_of(counters[None])
        drawn = b"%d %d %d 1\n%s%d %d %d %d\n" % (MILLION, reach, 10 * MILLION, row, *generator)
        if bench.wants(title := f"10^7 generated: {name}"):
            yield judged(bench, title, "p5652", drawn)
        if "period" in name:
            continue
        ends = np.sort(random.integers(MILLION, size=(10 * MILLION, 2)), axis=1)
        if bench.wants(title := f"10^6 listed: {name}"):
            listed = b"%d %d %d 0\n" % (MILLION, reach, MILLION) + row + lines_of(ends[:MILLION] + 1)
            yield judged(bench, title, "p5652", listed)
        if bench.wants(title := f"`Row.mover_wins`, 10^7: {name}"):
            board, starts, stops = cornered.Row(counters, reach), ends[:, 0].copy(), ends[:, 1] + 1
            peers = baseline("p5652", scratch_file("input", drawn))
            yield bench.race(title, lambda: len(board.mover_wins(starts, stops)), peers, agree=False)


def maze_text(side: int, walls: float, seed: int = 0) -> bytes:
    cells = np.where(
        random_maze(side, walls, np.random.default_rng([side, seed])), ord("."), ord("#")
    ).astype(np.uint8)
    return b"%d %d\n" % (side, side) + b"\n".join([*cells, b""])


def small_mazes(bench: Bench, name: str, walls: float) -> list[str]:
    """The baseline's time varies sixfold from one maze to the next."""
    paths = [scratch_file(f"maze{seed}", maze_text(100, walls, seed)) for seed in range(SMALL_MAZES)]
    ours = in_turn(process([CORNERED, "judge", "p4055"], path) for path in paths)
    return bench.race(name, ours, {"C++": in_turn(baseline("p4055", path)["C++"] for path in paths)})


def huge_maze(bench: Bench, name: str, walls: float) -> list[str]:
    command, large = [CORNERED, "judge", "p4055"], scratch_file("large", maze_text(4000, walls))
    paths = [scratch_file(f"maze{seed}", maze_text(1000, walls, seed)) for seed in range(16)]
    peers = {"ours on 16 of 1000 x 1000": in_turn(process(command, path) for path in paths)}
    note = f"{peak_bytes(command, large) / 4000**2:.0f} bytes a cell"
    return bench.briefly().race(name, process(command, large), peers, agree=False, note=note)


def p4055(bench: Bench) -> Iterator[list[str]]:
    if bench.wants(name := f"Python starting {SMALL_MAZES} times, and nothing more"):
        bare = process([sys.executable, "-c", "import os; os._exit(0)"])
        yield bench.race(name, in_turn([bare] * SMALL_MAZES), {})
    for walls in (2, 10, 30):
        if bench.wants(name := f"{SMALL_MAZES} of 100 x 100, {walls}% walls"):
            yield small_mazes(bench, name, walls / 100)
    for walls in (2, 5, 10, 30, 40):
        if bench.wants(name := f"1000 x 1000, {walls}% walls"):
            yield judged(bench, name, "p4055", maze_text(1000, walls / 100), "-DSIDE=1010", cap=40)
    for walls in (0, 2, 5, 10, 20, 40):
        if bench.wants(name := f"4000 x 4000, {walls}% walls"):
            yield huge_maze(bench, name, walls / 100)


def cf1076g_text(reach: int, asking: float) -> bytes:
    random, size = np.random.default_rng(reach), 200_000
    ends = np.sort(random.integers(1, size + 1, (size, 2)), axis=1).tolist()
    amounts = random.integers(1, 10**12, size).tolist()
    script = [
        b"2 %d %d\n" % (left, right) if asks else b"1 %d %d %d\n" % (left, right, amount)
        for (left, right), amount, asks in zip(ends, amounts, random.random(size) < asking, strict=True)
    ]
    return (
        b"%d %d %d\n" % (size, reach, size)
        + lines_of(random.integers(1, 10**12, (1, size)))
        + b"".join(script)
    )


def others(bench: Bench) -> Iterator[list[str]]:
    for reach, asking in [(5, 0.5), (3, 0.1), (1, 0.5), (4, 0.9)]:
        if bench.wants(name := f"cf1076g, reach {reach}, {asking:.0%} questions"):
            yield judged(bench, name, "cf1076g", cf1076g_text(reach, asking))
    for problem in ("p1971", "p4617", "combination-lock", "king", "bipartite-matching", "general-matching"):
        if bench.wants(name := f"{problem}, largest"):
            data = process([CORNERED, "generate", problem, "--seed", "1", "--family", "largest"])()
            yield judged(bench, name, problem, data)
