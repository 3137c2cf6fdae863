"""Luogu P5652: many range games on one row, listed or drawn from a generator."""

from __future__ import annotations

from cornered.contest.answers import same_words
from cornered.contest.problems.p5652_squares import drawn_squares, listed_squares
from cornered.core.limits import MAX_PLACES, MAX_QUERIES
from cornered.core.streams.files import Content
from cornered.core.streams.scanner import Scanner
from cornered.solvers.row.chains import Chains
from cornered.solvers.row.ranges import span_fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice, Numbers

FULL_SIZE = 10**6  # n
INT = 2**31 - 1
QUERIES_EXPLAINED = 3
FAMILIES = {
    "deep-chain": "all counters odd and m = 1, so that recursion goes n / 2 deep",
    "overflow": "large even counters, so that the mover wins every query and the sum is greatest",
    "single-place": "l = r in every query",
    "wide-reach": "m at least n",
    "short-period": "a generator with P from 1 to 16",
}
check = same_words


def judge(data: Content) -> Output:
    scanner = Scanner(data)
    length, reach = scanner.one("n", 1, MAX_PLACES), scanner.one("m")
    count, drawn = scanner.one("q", 0, MAX_QUERIES), scanner.one("type", 0, 1)
    chains = Chains(scanner.take(length, "counters"), min(reach, length))
    if drawn:
        generator = scanner.one("A"), scanner.one("B"), scanner.one("C"), scanner.one("P", 1)
        scanner.finish()
        return [b"%d\n" % drawn_squares(chains, count, *generator)]
    pairs = scanner.take(count, "queries", 2)
    total, failed = listed_squares(chains, pairs)
    if failed >= 0:
        cause = span_fault(pairs[2 * failed], pairs[2 * failed + 1], length)
        raise scanner.fault(scanner.taken - len(pairs) + 2 * failed, cause)
    scanner.finish()
    return [b"%d\n" % total]


def generate(dice: Dice, family: str, size: int) -> bytes:
    from cornered.contest.rows import random_counters, random_ranges
    from cornered.contest.writing import line, long_line, table

    reaches = {"smallest": 1, "deep-chain": 1, "wide-reach": min(dice.between(size, 2 * size), FULL_SIZE)}
    reach = reaches.get(family, dice.any_scale(size))
    counters = long_line(random_counters(dice, family, size, 10**9 // 2) * (2 if family == "overflow" else 1))
    if family in ("largest", "short-period") or (family == "random" and dice.between(0, 3) == 0):
        factor = dice.between(2, 50)
        modulus = dice.any_scale(16) if family == "short-period" else dice.between(10**6, INT // (factor + 2))
        generator = line(
            dice.between(0, (modulus - 1) // factor), factor, dice.between(0, modulus - 1), modulus
        )
        return line(size, reach, 10 * size if family == "largest" else size, 1) + counters + generator
    return line(size, reach, size, 0) + counters + table(random_ranges(dice, family, size, size))


def validate(text: Strict) -> None:
    length, _, count, drawn = text.line(n=(1, FULL_SIZE), m=(1, FULL_SIZE), q=(1, 10**7), type=(0, 1))
    text.require(drawn == 1 or count <= FULL_SIZE, f"q may pass {FULL_SIZE:,} only with type 1")
    text.row(length, "counter", (1, INT))
    if drawn:
        _, factor, _, modulus = text.line(A=(0, INT), B=(0, INT), C=(0, INT), P=(1, INT))
        text.require(modulus * (factor + 1) < INT, "P(B + 1) must be less than 2^31 - 1")
    else:
        ranges = text.table(count, {"l": (1, length), "r": (1, length)})
        text.require(ranges[:, 0] <= ranges[:, 1], "l is greater than r")


def parts(data: bytes, most: int) -> tuple[Numbers, int, int, list[int], Numbers]:
    """The counters, m, q, the generator if there is one, and the queries: of drawn ones, the first `most`."""
    import numpy as np

    numbers = np.asarray(Scanner(data).numbers)
    length, reach, count, drawn = numbers[:4].tolist()
    counters, rest = numbers[4 : 4 + length], numbers[4 + length :]
    if not drawn:
        return counters, reach, count, [], rest.reshape(-1, 2)
    state, factor, addend, modulus = rest.tolist()
    draws = [state := (state * factor + addend) % modulus for _ in range(2 * min(count, most))]
    return counters, reach, count, rest.tolist(), np.sort(np.reshape(draws, (-1, 2)) % length + 1)


def reduce(data: bytes, keep: Keep) -> bytes:
    from cornered.contest.rows import reduce_row
    from cornered.contest.writing import line, long_line, table

    counters, reach, count, generator, ranges = parts(data, 10**5)
    if generator and keep(1)[0]:  # Otherwise its first queries are listed, and then shrink one by one.
        count, (counters, reach, _) = int(keep(count).sum()), reduce_row(counters, reach, ranges, keep)
        return line(len(counters), reach, count, 1) + long_line(counters) + line(*generator)
    counters, reach, ranges = reduce_row(counters, reach, ranges[keep(len(ranges))], keep)
    return line(len(counters), reach, len(ranges), 0) + long_line(counters) + table(ranges)


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    from cornered.contest.rows import explain_range

    counters, reach, count, _, ranges = parts(data, QUERIES_EXPLAINED)
    texts = [f"The answer adds up i * i, modulo 2^32, over each query i that the mover wins (q = {count:,})."]
    for number, (left, right) in enumerate(ranges[:QUERIES_EXPLAINED].tolist(), 1):
        texts.append(f"Query {number} is {left} {right}. {explain_range(counters, reach, left, right)}")
    return "\n\n".join(texts)
