"""The sum of the squares of the numbers, from 1, of the row queries that the mover wins, modulo 2^32."""

from __future__ import annotations

from cornered.contest.problems.p5652_draws import Lanes, Moments, jump
from cornered.core.limits import MAX_QUERIES, check_size
from cornered.core.memory import Longs, new_bytes
from cornered.core.threads import in_parallel, spans
from cornered.solvers.row.chains import Chains

SPAN = 1 << 18
# A generator modulo less than 2^64 is on its cycle after 64 draws.
LEAD_IN = 32


def squares_from(sums: Moments, first: int, period: int = 0, repeats: int = 1) -> int:
    """For queries numbered from `first`, and for the same answers again after each period."""
    steps, square_steps = repeats * (repeats - 1) // 2, repeats * (repeats - 1) * (2 * repeats - 1) // 6
    shifts = repeats * first + period * steps
    square_shifts = repeats * first**2 + 2 * first * period * steps + period**2 * square_steps
    return repeats * sums.squares + 2 * shifts * sums.total + square_shifts * sums.count


def listed_squares(chains: Chains, pairs: Longs) -> tuple[int, int]:
    """For flat l, r pairs that count from 1. Also gives -1, or the index of the first bad query."""

    def answer(span: tuple[int, int]) -> tuple[int, int]:
        start, stop = span
        part, answers, sums = pairs[2 * start : 2 * stop], new_bytes(stop - start), Moments()
        failed = chains.answer(part[::2], part[1::2], 1, answers)
        sums.add(answers, len(answers), 0)
        return squares_from(sums, start + 1), failed if failed < 0 else start + failed

    results = in_parallel(answer, spans(len(pairs) // 2, SPAN // 4))
    return sum([total for total, _ in results]) % 2**32, min([at for _, at in results if at >= 0], default=-1)


class Generator:
    """x -> (factor * x + addend) % modulus, two draws to a query."""

    def __init__(self, seed: int, factor: int, addend: int, modulus: int) -> None:
        self.seed = seed % modulus
        self.rule = factor % modulus, addend % modulus, modulus

    def before(self, query: int) -> int:
        factor, addend = jump(*self.rule, 2 * query)
        return (self.seed * factor + addend) % self.rule[2]

    def period(self, most: int) -> int:
        """How soon the queries past the lead-in repeat, by baby and giant steps; 0 if not within `most`."""
        modulus = self.rule[2]
        stride = int(min(most, modulus) ** 0.5) + 1
        factor, addend = jump(*self.rule, 2)
        state, seen = self.before(LEAD_IN), {}
        for step in range(stride):
            seen[state] = step
            state = (state * factor + addend) % modulus
        factor, addend = jump(*self.rule, 2 * stride)
        for leap in range(1, stride + 1):
            if state in seen:
                return leap * stride - seen[state]
            state = (state * factor + addend) % modulus
        return 0


def drawn_squares(chains: Chains, count: int, seed: int, factor: int, addend: int, modulus: int) -> int:
    """For `count` queries from a generator. Those that repeat earlier ones are not answered again."""
    check_size(count, "queries", MAX_QUERIES)
    generator = Generator(seed, factor, addend, modulus)
    period = generator.period(count - LEAD_IN) if count > 2 * LEAD_IN else 0
    # A stretch is its first query, its length, and how often it comes.
    stretches = [(0, count, 1)]
    if period:
        repeats, rest = divmod(count - LEAD_IN, period)
        stretches = [(0, LEAD_IN, 1), (LEAD_IN, rest, repeats + 1), (LEAD_IN + rest, period - rest, repeats)]
    tasks = [
        (first + start, stop - start, repeats)
        for first, length, repeats in stretches
        if repeats
        for start, stop in spans(length, SPAN)
    ]

    def answer(task: tuple[int, int, int]) -> int:
        first, length, repeats = task
        lanes = Lanes(generator.before(first), *generator.rule, chains.length)
        return squares_from(lanes.won_moments(chains, length), first + 1, period, repeats)

    return sum(in_parallel(answer, tasks)) % 2**32
