"""Luogu P5652: many range games on one row, listed or drawn from a generator."""

from __future__ import annotations

from cornered.engine.ranges import span_fault
from cornered.engine.squares import drawn_squares, listed_squares
from cornered.kernels.chains import Chains
from cornered.limits import MAX_PLACES, MAX_QUERIES
from cornered.streams.scanner import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output


def judge(data: bytes) -> Output:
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
