"""Luogu P4617: who wins from each peak of a map whose trails join peaks to valleys."""

from __future__ import annotations

import cornered
from cornered.contest.answers import first_difference, same_words
from cornered.contest.edges import BIPARTITE_FAMILIES, read_edges
from cornered.core.limits import MAX_PLACES
from cornered.core.network import listed_network
from cornered.core.streams.files import Content
from cornered.core.streams.scanner import Scanner
from cornered.matching.bipartite.route import match_rows, spare_in_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice

FULL_SIZE = 5000  # N
FAMILIES = BIPARTITE_FAMILIES
check = same_words


def judge(data: Content) -> Output:
    scanner = Scanner(data)
    peaks = scanner.one("N", 0, MAX_PLACES // 2)
    graph = listed_network(2 * peaks, read_edges(scanner, (peaks, peaks), peaks, 1)).graph
    spare = spare_in_sides(graph, match_rows(graph, peaks)[0], peaks)
    return [bytes(spare[:peaks]).replace(b"\0", b"Slavko\n").replace(b"\1", b"Mirko\n")]


def generate(dice: Dice, family: str, size: int) -> bytes:
    from cornered.contest import graphs, writing

    trails = graphs.random_bipartite(dice, family, size, size, FULL_SIZE)
    return writing.line(size, len(trails)) + writing.table(trails + 1)


def validate(text: Strict) -> None:
    peaks, count = text.line(N=(1, FULL_SIZE), M=(1, FULL_SIZE))
    trails = text.table(count, {"peak": (1, peaks), "valley": (1, peaks)})
    text.distinct(trails, "this trail is listed twice")


def reduce(data: bytes, keep: Keep) -> bytes:
    from cornered.contest import graphs, writing

    (peaks, _), trails = graphs.split(data, 2)
    sides, trails = graphs.reduce_sides([peaks, peaks], trails - 1, keep)
    used = max(sides[0], trails.max(initial=0) + 1)
    return writing.line(used, len(trails)) + writing.table(trails + 1)


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    from cornered.contest.graphs import named_graph, split

    (count, _), trails = split(data, 2)
    peaks, valleys = ([f"{kind} {number + 1}" for number in range(count)] for kind in ("peak", "valley"))
    graph = named_graph(peaks, valleys, trails - 1)
    reason = cornered.explain(graph, peaks[first_difference(answer, output)])
    return f"Slavko is the mover, and {reason.text}"
