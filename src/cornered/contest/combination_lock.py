"""Codeforces Gym 102832H: turn one ring of a lock at a time, never to a code that is banned or seen."""

from __future__ import annotations

from cornered.engine.arena import Arena
from cornered.engine.pairing import UnitPairing
from cornered.kernels.memory import new_bytes
from cornered.kernels.rings import ban, lock_graph, lock_place
from cornered.streams.scanner import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cornered.contest.problem import Output
    from cornered.kernels.memory import Bytes, Longs

MOST_RINGS = 7


def read(data: bytes) -> Iterator[tuple[int, int, Longs, Bytes]]:
    """Each case's rings, start and banned codes, and a flag for each place that is allowed."""
    scanner = Scanner(data)
    for _ in range(scanner.one("T")):
        rings, count = scanner.one("m", 1, MOST_RINGS), scanner.one("n")
        start = scanner.one("start", 0, 10**rings - 1)
        banned = scanner.take(count, "banned codes")
        allowed = memoryview(bytearray(b"\1") * 10**rings)
        failed = ban(banned, start, allowed)
        if failed >= 0:
            cause = "is the start, and cannot be banned" if banned[failed] == start else "has too many digits"
            raise scanner.fault(scanner.taken - count + failed, f"{banned[failed]:0{rings}} {cause}")
        yield rings, start, banned, allowed
    scanner.finish()


def judge(data: bytes) -> Output:
    graphs, answers = {}, []
    for rings, start, _, allowed in read(data):
        if rings not in graphs:
            graphs[rings] = lock_graph(rings)
        pairing = UnitPairing(Arena(graphs[rings], allowed, new_bytes(len(allowed)), chequered=True))
        answers.append(b"Bob\n" if pairing.spare()[lock_place(start)] else b"Alice\n")
    return answers
