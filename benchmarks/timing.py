"""Time rival calls in turn, check that they agree, and lay the result out as a row of a table."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

Call = Callable[[], Any]
SHARED = Path(__file__).resolve().parents[2] / "shared"
SCRATCH = tempfile.TemporaryDirectory()
CORNERED = str(Path(sys.executable).with_name("cornered"))
HEADER = ["Work", "cornered", "Fastest peer", "Its time", "Ratio", "Notes"]


@dataclass
class Bench:
    runs: int
    only: str  # a part of the name of each row to run

    def wants(self, name: str) -> bool:
        return self.only in name

    def briefly(self) -> "Bench":
        """For rows that take seconds."""
        return Bench(min(self.runs, 3), self.only)

    def race(
        self,
        name: str,
        ours: Call,
        peers: Mapping[str, Call],
        cap: float = 0,
        agree: bool = True,
        note: str = "",
    ) -> list[str]:
        """With a `cap`, each peer first has a trial of that many seconds, and those far behind drop out."""
        expected = ours()
        trials = (
            {peer: trial(call, cap) for peer, call in peers.items()} if cap else dict.fromkeys(peers, 0.0)
        )
        lead = min(trials.values(), default=0)
        calls = {"": ours} | {
            peer: peers[peer] for peer in peers if trials[peer] <= min(3 * lead + 0.02, cap)
        }
        times: dict[str, list[float]] = {peer: [] for peer in calls}
        for run in range(self.runs):
            # In a fixed order, one rival would always find the input in the cache, and another never.
            for peer, call in Random(run).sample(list(calls.items()), len(calls)):
                seconds, result = timed(call)
                if (agree or not peer) and result != expected:
                    raise SystemExit(f"{name}: {peer or 'cornered'} gave another answer")
                times[peer].append(seconds)
        own = times.pop("")
        if not peers:
            return [name, spread(own), "", "", "", note]
        if not times:
            return [name, spread(own), ", ".join(peers), f"> {cap:g} s", f"> {cap / median(own):,.0f}", note]
        best = min(times, key=lambda peer: median(times[peer]))
        others = [
            f"{peer} {duration(median(times.get(peer) or [seconds])) if seconds <= cap else f'> {cap:g} s'}"
            for peer, seconds in trials.items()
            if peer != best
        ]
        ratio = median(times[best]) / median(own)
        notes = "; ".join(filter(None, [", ".join(others), note]))
        return [name, spread(own), best, spread(times[best]), f"{ratio:,.{2 if ratio < 10 else 0}f}", notes]


def in_turn(calls: Iterable[Call]) -> Call:
    """One call for several inputs, so that no one input is what gets measured."""
    listed = list(calls)
    return lambda: [call() for call in listed]


def timed(call: Call) -> tuple[float, object]:
    began = time.perf_counter()
    result = call()
    return time.perf_counter() - began, result


def trial(call: Call, cap: float) -> float:
    """Time a call in a child process, which can be stopped. Infinite if it had to be."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def attempt() -> None:
        os.setpgid(0, 0)
        sender.send(timed(call)[0])

    child = context.Process(target=attempt)
    child.start()
    try:
        return receiver.recv() if receiver.poll(cap) else float("inf")
    finally:
        os.killpg(child.pid, 9)
        child.join()


def duration(seconds: float) -> str:
    value, unit = (
        (seconds, "s")
        if seconds >= 1
        else (seconds * 1e3, "ms")
        if seconds >= 1e-3
        else (seconds * 1e6, "µs")
    )
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def spread(times: list[float]) -> str:
    """The median, and the median distance from it."""
    middle = median(times)
    return f"{duration(middle)} ±{median(abs(each - middle) for each in times) / middle:.0%}"


def scratch_file(name: str, content: bytes) -> Path:
    path = Path(SCRATCH.name, name)
    path.write_bytes(content)
    return path


@cache
def compiled(source: Path, *flags: str) -> str:
    program = str(Path(SCRATCH.name, "".join([source.stem, *flags])))
    subprocess.run(["g++", "-O2", "-w", source, "-o", program, *flags], check=True)
    return program


def process(command: list[str], stdin: Path | str = os.devnull) -> Call:
    """A whole process, from a file to a file, as a contest runs it."""

    def run() -> bytes:
        with open(stdin, "rb") as source, tempfile.TemporaryFile(dir=SCRATCH.name) as output:
            subprocess.run(command, stdin=source, stdout=output, check=True)
            output.seek(0)
            return output.read()

    return run


def peak_bytes(command: list[str], stdin: Path | str = os.devnull) -> int:
    """A child's peak starts from its parent's size, so a small process stands between."""
    between = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return 1024 * int(process([sys.executable, "-S", "-c", between, *command], stdin)())
