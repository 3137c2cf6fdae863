"""Library Checker: a maximum matching of any graph. Any one is right."""

from __future__ import annotations

from cornered.contest.edges import matching_text, read_edges
from cornered.engine.arena import listed_arena
from cornered.engine.pairing import UnitPairing
from cornered.limits import MAX_PLACES
from cornered.streams.scanner import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output


def judge(data: bytes) -> Output:
    scanner = Scanner(data)
    size = scanner.one("N", 0, MAX_PLACES)
    return matching_text(UnitPairing(listed_arena(size, read_edges(scanner, (size, size), 0))).mate, 0)
