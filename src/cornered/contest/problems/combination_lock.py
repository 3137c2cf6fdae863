"""Codeforces Gym 102832H: turn one ring of a lock at a time, never to a code that is banned or seen."""

from __future__ import annotations

from collections.abc import Iterator

import cornered
from cornered.contest.answers import first_difference, same_words
from cornered.contest.problems.combination_lock_graph import ban, lock_graph, lock_place
from cornered.core.memory import Bytes, Longs, new_bytes
from cornered.core.network import Network
from cornered.core.streams.files import Content
from cornered.core.streams.scanner import Scanner
from cornered.matching.matcher import UnitMatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice, Numbers

FULL_SIZE = 5  # m
MOST_CASES = 10
MOST_RINGS = 7  # for the judge, which lists every turn of every code
FAMILIES = {
    "few-banned": "1% of the codes banned, so that augmenting paths are long",
    "most-banned": "75% banned, which leaves many small parts",
}
check = same_words


def read(data: Content) -> Iterator[tuple[int, int, Longs, Bytes]]:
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


def judge(data: Content) -> Output:
    graphs, answers = {}, []
    for rings, start, _, allowed in read(data):
        if rings not in graphs:
            graphs[rings] = lock_graph(rings)
        matcher = UnitMatcher(Network(graphs[rings], allowed, new_bytes(len(allowed)), chequered=True))
        answers.append(b"Bob\n" if matcher.spare()[lock_place(start)] else b"Alice\n")
    return answers


def case_text(rings: int, start: int, banned: Numbers) -> bytes:
    from cornered.contest.writing import table

    # A leading 1 keeps each code's zeros, and is then taken off.
    codes = (b"\n" + table(banned[:, None] + 10**rings)).replace(b"\n1", b"\n")
    return b"%d %d %0*d" % (rings, len(banned), rings, start) + codes


def generate(dice: Dice, family: str, size: int) -> bytes:
    count = {"smallest": 1, "largest": MOST_CASES}.get(family, dice.between(1, MOST_CASES))
    cases = [b"%d\n" % count]
    for _ in range(count):
        percent = {"smallest": 0, "few-banned": 1, "most-banned": 75}.get(family, dice.between(5, 60))
        codes = dice.order(10**size)
        cases.append(case_text(size, codes[-1], codes[: len(codes) * percent // 100]))
    return b"".join(cases)


def validate(text: Strict) -> None:
    for _ in range(*text.line(T=(1, MOST_CASES))):
        codes = 0, 10**FULL_SIZE - 1
        rings, count, start = text.table(1, {"m": (1, FULL_SIZE), "n": codes, "start": codes}, padded=True)[0]
        text.require(text.last_digits == rings, "the start must have m digits")
        banned = text.table(count, {"code": codes}, padded=True)
        text.require(text.last_digits == rings, "a code must have m digits")
        text.require(banned[:, 0] != start, "the start is banned")
        text.distinct(banned, "this code is banned twice")


def reduce(data: bytes, keep: Keep) -> bytes:
    import numpy as np

    cases, texts = list(read(data)), []
    for index in np.flatnonzero(keep(len(cases))):
        rings, start, banned = cases[index][0], cases[index][1], np.asarray(cases[index][2])
        rings = max(int(keep(rings).sum()), 1)  # The rings dropped stay as they are at the start.
        banned = banned[banned // 10**rings == start // 10**rings] % 10**rings
        texts.append(case_text(rings, start % 10**rings, banned[keep(len(banned))]))
    return b"%d\n" % len(texts) + b"".join(texts)


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    case = first_difference(answer, output)
    rings, start, _, allowed = list(read(data))[case]
    codes = {place: f"{lock_place(place):0{rings}}" for place in range(len(allowed)) if allowed[place]}
    ends = list(map(codes.get, Network(lock_graph(rings), allowed, new_bytes(len(allowed))).edges()))
    graph = cornered.Graph(list(zip(ends[::2], ends[1::2], strict=True)), vertices=sorted(codes.values()))
    return f"In case {case + 1}, Alice is the mover. {cornered.explain(graph, codes[lock_place(start)]).text}"
