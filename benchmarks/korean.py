"""The standard Korean dictionary, and proofs of searches."""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median

import cornered
from benchmarks.timing import (
    CORNERED,
    SCRATCH,
    SHARED,
    Bench,
    compiled,
    duration,
    peak_bytes,
    process,
    scratch_file,
    spread,
    timed,
)

WORDS = SHARED / "data" / "words"
DICTIONARY = WORDS / "korean.txt"
# A name, the seconds of each run, and how many runs go on from each other's work.
LONG_RUNS = [("60 s", 60, 1), ("30 minutes, resumed twice", 600, 3)]


@cache
def classes() -> dict[str, tuple[str, str]]:
    """A word for each hard class: its known verdict, and whether that was published."""
    rows = (line.split("\t") for line in (WORDS / "korean-core.tsv").read_text("utf-8").splitlines()[1:])
    return {word: (verdict, published) for word, verdict, published in rows}


def published() -> list[str]:
    return [word for word, (_, flag) in classes().items() if flag == "yes"]


def checked(verdicts: dict[str, str]) -> dict[str, str]:
    for word, verdict in verdicts.items():
        if "unknown" not in (verdict, classes()[word][0]) and verdict != classes()[word][0]:
            raise SystemExit(f"{word} should {classes()[word][0]}")
    return verdicts


def solve_command(words: list[str], seconds: float, *options: str) -> list[str]:
    starts = scratch_file("starts.txt", "\n".join(words).encode())
    board = [str(DICTIONARY), "--link", "korean"]
    return [CORNERED, "solve", *board, "--starts", str(starts), "--budget", str(seconds), "--json", *options]


def ours(words: list[str], seconds: float, *options: str) -> dict[str, str]:
    printed = subprocess.run(solve_command(words, seconds, *options), stdout=subprocess.PIPE, check=False)
    fields = json.loads(printed.stdout)
    verdicts = dict.fromkeys(fields["winning_starts"], "win") | dict.fromkeys(fields["unknown"], "unknown")
    return checked(dict.fromkeys(words, "lose") | verdicts)


def baseline(words: list[str], seconds: float) -> dict[str, str]:
    program = compiled(SHARED / "baselines" / "korean_chain.cpp", "-mpopcnt", "-std=c++17")
    asked = scratch_file("asked.txt", "\n".join(words).encode())
    printed = process([program, str(DICTIONARY), str(seconds)], asked)().decode()
    return checked(dict(line.split("\t") for line in printed.splitlines()))


def settled(verdicts: dict[str, str]) -> str:
    return f"{sum(verdict != 'unknown' for verdict in verdicts.values())} of {len(verdicts)}"


def proof_row(bench: Bench, name: str, words: list[str], link: str, starts: list[str] | None) -> list[str]:
    """Each run has a new board, and neither side's time includes building it."""
    searches, checks = [], []
    for _ in range(bench.briefly().runs):
        board = cornered.WordChain(words, link)
        searches.append(timed(partial(board.solve, starts=starts))[0])
        proof = cornered.certify(board, starts=starts).dumps()
        seconds, verified = timed(partial(cornered.verify, cornered.WordChain(words, link), proof))
        checks.append(seconds)
    ratio, note = median(searches) / median(checks), f"{verified}; {len(proof) / 1e6:.2f} MB"
    return [name, spread(checks), "our search", spread(searches), f"{ratio:.2f}", note]


def slowest_move(board: cornered.WordChain) -> list[str]:
    times = []
    for word in published():
        game = cornered.Position(board, [word])
        while not game.is_over():
            seconds, move = timed(game.best_move)
            times.append(seconds)
            game.push(move)
        if (len(game.moves) % 2 == 1) != (classes()[word][0] == "win"):
            raise SystemExit(f"the wrong side won after {word}")
    return [duration(max(times)), "", "", "", f"of {len(times):,} moves, with no solve beforehand"]


def korean(bench: Bench) -> Iterator[list[str]]:
    words = DICTIONARY.read_text("utf-8").split()
    if bench.wants(name := "The 223 published words, whole process"):
        peers = {"korean_chain.cpp": partial(baseline, published(), 600)}
        note = f"{peak_bytes(solve_command(published(), 600)) / 1e6:.0f} MB"
        baseline([], 0)  # compiles it
        yield bench.briefly().race(name, partial(ours, published(), 600), peers, note=note)
    if bench.wants(name := "Loading the dictionary, and advice that needs no search, whole process"):
        advice = process([CORNERED, "advise", str(DICTIONARY), "--link", "korean", "--after", "갓"])
        yield bench.race(name, lambda: advice().splitlines()[0], {})
    if bench.wants(name := "The slowest move in a whole game from each of the 223 words"):
        yield [name, *slowest_move(cornered.WordChain(words, "korean"))]
    if bench.wants(name := "Verifying the 223 words"):
        yield proof_row(bench, name, words, "korean", published())
    for source in ("us_cities.txt", "pokemon.txt"):
        if bench.wants(name := f"Verifying {source}"):
            yield proof_row(bench, name, (WORDS / source).read_text("utf-8").splitlines(), "letters", None)


def korean_long(bench: Bench) -> Iterator[list[str]]:
    """Choose among these with --only: together they take over half an hour."""
    for label, seconds, runs in LONG_RUNS:
        if not bench.wants(name := f"Classes settled in {label}"):
            continue
        words, resume = list(classes()), ["--resume", str(Path(SCRATCH.name, f"{seconds}.work"))]
        peak = max(peak_bytes(solve_command(words, seconds, *resume)) for _ in range(runs))
        verdicts = ours(words, 0, *resume)
        left = Counter(word[-1] for word, verdict in verdicts.items() if verdict == "unknown")
        note = f"{peak / 1e9:.2f} GB"
        if left:
            note += (
                f"; most left end in {', '.join(f'{end} ({count})' for end, count in left.most_common(6))}"
            )
        peer = ["korean_chain.cpp", settled(baseline(words, seconds))] if seconds == 60 else ["", ""]
        yield [name, settled(verdicts), *peer, "", note]
