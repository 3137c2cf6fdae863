"""Luogu P4617: who wins from each peak of a map whose trails join peaks to valleys."""

from __future__ import annotations

from cornered.contest.edges import read_edges
from cornered.engine.arena import listed_arena
from cornered.engine.matching import match_rows, spare_in_sides
from cornered.limits import MAX_PLACES
from cornered.streams.scanner import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output


def judge(data: bytes) -> Output:
    scanner = Scanner(data)
    peaks = scanner.one("N", 0, MAX_PLACES // 2)
    graph = listed_arena(2 * peaks, read_edges(scanner, (peaks, peaks), peaks, 1)).graph
    spare = spare_in_sides(graph, match_rows(graph, peaks)[0], peaks)
    return [bytes(spare[:peaks]).replace(b"\0", b"Slavko\n").replace(b"\1", b"Mirko\n")]
