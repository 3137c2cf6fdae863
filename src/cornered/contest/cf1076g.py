"""Codeforces 1076G: range games on a row whose counters grow between the questions."""

from __future__ import annotations

from cornered.kernels.flips import Flips
from cornered.limits import MAX_PLACES
from cornered.streams.scanner import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output


def judge(data: bytes) -> Output:
    scanner = Scanner(data)
    length, reach, count = scanner.one("n", 1, MAX_PLACES), scanner.one("m"), scanner.one("q")
    flips = Flips(scanner.take(length, "counters"), min(reach, length))
    answers, done, used = flips.run(scanner.numbers[scanner.taken :], count)
    scanner.taken += used
    if done < count:
        raise scanner.fault(scanner.taken, operation_fault(scanner, length, done, count))
    scanner.finish()
    text = bytearray(b"\n") * (2 * len(answers))
    text[::2] = answers.translate(b"21".ljust(256))
    return [memoryview(text)]


def operation_fault(scanner: Scanner, length: int, done: int, count: int) -> str:
    from cornered.engine.ranges import span_fault

    kind, *rest = scanner.numbers[scanner.taken : scanner.taken + 4].tolist() or [1]
    if kind not in (1, 2):
        return f"an operation begins with 1 or 2, not {kind}"
    if len(rest) < 4 - kind:
        return f"the input ends after {done:,} of the {count:,} operations that it promises"
    return span_fault(rest[0], rest[1], length)
