"""Codeforces 1076G: range games on a row whose counters grow between the questions."""

from __future__ import annotations

from cornered.contest.answers import first_difference, same_words
from cornered.core.limits import MAX_PLACES
from cornered.core.streams.files import Content
from cornered.core.streams.scanner import Scanner
from cornered.core.threads import in_parallel
from cornered.solvers.row.parity_tree import ParityTree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice, Numbers

FULL_SIZE = 2 * 10**5  # n
MOST_ADDED = 10**12
WORTH_HALVES = 10_000  # operations, fewer of which take little longer than starting a thread
FAMILIES = {
    "deep-chain": "all counters odd and m = 1, so that every place of a range matters",
    "overflow": "counters and additions that do not fit in 32 bits",
    "single-place": "l = r in every operation",
}
check = same_words


def judge(data: Content) -> Output:
    scanner = Scanner(data)
    length, reach, count = scanner.one("n", 1, MAX_PLACES), scanner.one("m"), scanner.one("q")
    counters = scanner.take(length, "counters")

    def run(span: tuple[int, int]) -> tuple[bytes, int, int]:
        return ParityTree(counters, min(reach, length)).run(scanner.numbers[scanner.taken :], *span)

    # Additions cost little beside questions, so a second core can repeat them to begin halfway.
    half = count // 2
    parts = in_parallel(run, [(0, half), (half, count)] if count > WORTH_HALVES else [(0, count)])
    answers, (_, done, used) = b"".join([part[0] for part in parts]), parts[-1]
    scanner.taken += used
    if done < count:
        raise scanner.fault(scanner.taken, operation_fault(scanner, length, done, count))
    scanner.finish()
    text = bytearray(b"\n") * (2 * len(answers))
    text[::2] = answers.translate(b"21".ljust(256))
    return [memoryview(text)]


def operation_fault(scanner: Scanner, length: int, done: int, count: int) -> str:
    from cornered.solvers.row.ranges import span_fault

    kind, *rest = scanner.numbers[scanner.taken : scanner.taken + 4].tolist() or [1]
    if kind not in (1, 2):
        return f"an operation begins with 1 or 2, not {kind}"
    if len(rest) < 4 - kind:
        return f"the input ends after {done:,} of the {count:,} operations that it promises"
    return span_fault(rest[0], rest[1], length)


def written(counters: Numbers, reach: int, ranges: Numbers, added: Numbers) -> bytes:
    """An operation that adds 0 stands for a question."""
    import numpy as np

    from cornered.contest.writing import line, long_line, table

    operations = table(np.column_stack([1 + (added == 0), ranges, added])).replace(b" 0\n", b"\n")
    return line(len(counters), reach, len(ranges)) + long_line(counters) + operations


def generate(dice: Dice, family: str, size: int) -> bytes:
    from cornered.contest.rows import random_counters, random_ranges

    reach = {"smallest": 1, "deep-chain": 1, "largest": 5}.get(family, dice.between(1, 5))
    count = min(2 * size - 1, FULL_SIZE)
    added = random_counters(dice, family, count, MOST_ADDED) + (family == "deep-chain")
    added[dice.chances(50, count)] = added[-1] = 0
    counters = random_counters(dice, family, size, MOST_ADDED)
    return written(counters, reach, random_ranges(dice, family, size, count), added)


def read_strictly(text: Strict) -> tuple[Numbers, int, Numbers, Numbers]:
    """What `written` takes."""
    length, reach, count = text.line(n=(1, FULL_SIZE), m=(1, 5), q=(1, FULL_SIZE))
    counters = text.row(length, "counter", (1, MOST_ADDED))
    numbers, widths = text.ragged(count)
    firsts, is_sized = widths.cumsum() - widths, (widths == 3) | (widths == 4)
    text.require((numbers[firsts] == 5 - widths) & is_sized, "an operation must be '1 l r d' or '2 l r'")
    ranges, lasts = numbers[firsts[:, None] + [1, 2]], numbers[firsts + widths - 1]
    text.within("an end of a range", ranges, (1, length))
    text.require(ranges[:, 0] <= ranges[:, 1], "l is greater than r")
    text.within("d", lasts, (1, MOST_ADDED))
    return counters, reach, ranges, lasts * (widths == 4)


def validate(text: Strict) -> None:
    read_strictly(text)


def reduce(data: bytes, keep: Keep) -> bytes:
    from cornered.contest.rows import plainer, reduce_row
    from cornered.contest.strict import Strict

    counters, reach, ranges, added = read_strictly(Strict(data))
    kept = keep(len(ranges))
    added = added[kept]
    return written(*reduce_row(counters, reach, ranges[kept], keep), plainer(added, keep) * (added > 0))


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    import numpy as np

    from cornered.contest.rows import explain_range
    from cornered.contest.strict import Strict
    from cornered.contest.writing import long_line

    counters, reach, ranges, added = read_strictly(Strict(data))
    if not answer:
        return "No operation asks anything, so the answer is empty."
    at = np.flatnonzero(added == 0)[first_difference(answer, output)]
    steps = np.zeros(len(counters) + 1, np.int64)
    np.add.at(steps, ranges[:at] - np.array([1, 0]), np.outer(added[:at], [1, -1]))
    counters = counters + steps.cumsum()[:-1]
    now = f", when the counters are {long_line(counters).decode().strip()}" if len(counters) <= 20 else ""
    left, right = ranges[at].tolist()
    return f"Operation {at + 1} asks about {left} {right}{now}. {explain_range(counters, reach, left, right)}"
