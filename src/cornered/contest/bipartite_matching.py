"""Library Checker: a maximum matching of a bipartite graph. Any one is right."""

from __future__ import annotations

from cornered.contest.edges import matching_text, read_edges
from cornered.engine.arena import listed_arena
from cornered.engine.matching import match_rows
from cornered.limits import MAX_PLACES
from cornered.streams.scanner import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output


def judge(data: bytes) -> Output:
    scanner = Scanner(data)
    left = scanner.one("L", 0, MAX_PLACES)
    right = scanner.one("R", 0, MAX_PLACES - left)
    graph = listed_arena(left + right, read_edges(scanner, (left, right), left)).graph
    return matching_text(match_rows(graph, left)[0], left)
