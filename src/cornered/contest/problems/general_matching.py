"""Library Checker: a maximum matching of any graph. Any one is right."""

from __future__ import annotations

from itertools import pairwise

from cornered.contest.edges import matching_text, read_edges
from cornered.core.limits import MAX_PLACES
from cornered.core.network import listed_network
from cornered.core.streams.files import Content
from cornered.core.streams.scanner import Scanner
from cornered.matching.matcher import UnitMatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice

FULL_SIZE = 500  # N
FAMILIES = {
    "odd-cycles": "triangles and pentagons joined by single edges",
    "nested-blossoms": "each odd cycle runs through the one before",
    "sole-matching": "one perfect matching hidden among triangles, which a search without blossoms misses",
}


def judge(data: Content) -> Output:
    scanner = Scanner(data)
    size = scanner.one("N", 0, MAX_PLACES)
    return matching_text(UnitMatcher(listed_network(size, read_edges(scanner, (size, size), 0))).mate, 0)


def odd_ears(dice: Dice, size: int, is_nested: bool) -> list[tuple[int, int]]:
    """Odd cycles, each grown on the one before: through two of its vertices if nested, else on a stalk."""
    edges: list[tuple[int, int]] = []
    used = 1
    while used < size:
        ear = list(range(used, min(used + dice.pick(2, 4) + (not is_nested), size)))
        anchor, other = dice.numbers(max(0, used - 3), used - 1, 2).tolist()
        walk = [anchor, *ear, other if is_nested else ear[0]]
        edges += pairwise(walk)
        used += len(ear)
    return edges


def generate(dice: Dice, family: str, size: int) -> bytes:
    import numpy as np

    from cornered.contest import graphs, writing

    if family == "random":  # Plain random graphs seldom need a blossom.
        family = dice.pick("random", "random", "sole-matching")
    if family == "random":
        edges = dice.numbers(0, size - 1, dice.between(size // 2, 2 * size), 2)
    elif family == "sole-matching":
        # Only odd vertices meet all those before them, so the last even one has a single partner.
        edges = np.column_stack(np.triu_indices(size, 1))
        edges = edges[edges[:, 1] % 2 == 1]
    elif family in FAMILIES:
        edges = np.array(odd_ears(dice, size, family == "nested-blossoms"), np.int64).reshape(-1, 2)
    else:
        edges = np.column_stack(np.triu_indices(size, 1))
    edges = graphs.without_repeats(np.sort(dice.order(size)[edges[edges[:, 0] != edges[:, 1]]]))
    return writing.line(size, len(edges)) + writing.table(edges[dice.order(len(edges))])


def validate(text: Strict) -> None:
    size, count = text.line(N=(1, FULL_SIZE), M=(0, FULL_SIZE * (FULL_SIZE - 1) // 2))
    edges = text.table(count, {"u": (0, size - 1), "v": (0, size - 1)})
    text.require(edges[:, 0] != edges[:, 1], "this edge is a loop")
    edges.sort()
    text.distinct(edges, "this edge is listed twice")


def check(data: bytes, answer: bytes, output: bytes) -> str | None:
    from cornered.contest.graphs import matching_fault, split

    return matching_fault(split(data, 2)[1], False, answer, output)


def reduce(data: bytes, keep: Keep) -> bytes:
    from cornered.contest.graphs import reduce_edge_list, split

    return reduce_edge_list(*split(data, 2), keep)


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    from cornered.contest.graphs import explain_matching, named_graph, split

    (size, _), edges = split(data, 2)
    names = [str(vertex) for vertex in range(size)]
    return explain_matching(named_graph(names, names, edges))
