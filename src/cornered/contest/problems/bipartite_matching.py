"""Library Checker: a maximum matching of a bipartite graph. Any one is right."""

from __future__ import annotations

from cornered.contest.edges import BIPARTITE_FAMILIES, matching_text, read_edges
from cornered.core.limits import MAX_PLACES
from cornered.core.network import listed_network
from cornered.core.streams.files import Content
from cornered.core.streams.scanner import Scanner
from cornered.matching.bipartite.route import match_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice

FULL_SIZE = 10**5  # the larger side
MOST_EDGES = 2 * 10**5
FAMILIES = BIPARTITE_FAMILIES


def judge(data: Content) -> Output:
    scanner = Scanner(data)
    left = scanner.one("L", 0, MAX_PLACES)
    right = scanner.one("R", 0, MAX_PLACES - left)
    graph = listed_network(left + right, read_edges(scanner, (left, right), left)).graph
    return matching_text(match_rows(graph, left)[0], left)


def generate(dice: Dice, family: str, size: int) -> bytes:
    from cornered.contest import graphs, grids, writing

    left, right = grids.random_shape(dice, family, size)
    edges = graphs.random_bipartite(dice, family, left, right, MOST_EDGES)
    return writing.line(left, right, len(edges)) + writing.table(edges)


def validate(text: Strict) -> None:
    left, right, count = text.line(L=(1, FULL_SIZE), R=(1, FULL_SIZE), M=(1, MOST_EDGES))
    edges = text.table(count, {"a": (0, left - 1), "b": (0, right - 1)})
    text.distinct(edges, "this edge is listed twice")


def check(data: bytes, answer: bytes, output: bytes) -> str | None:
    from cornered.contest.graphs import matching_fault, split

    return matching_fault(split(data, 3)[1], True, answer, output)


def reduce(data: bytes, keep: Keep) -> bytes:
    from cornered.contest.graphs import reduce_edge_list, split

    return reduce_edge_list(*split(data, 3), keep)


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    from cornered.contest.graphs import explain_matching, named_graph, split

    (left, right, _), edges = split(data, 3)
    lefts, rights = [f"L{number}" for number in range(left)], [f"R{number}" for number in range(right)]
    return explain_matching(named_graph(lefts, rights, edges))
