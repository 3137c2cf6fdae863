"""What the problems on edge lists share."""

from __future__ import annotations

from cornered.core.arrays import narrowed, widened_pairs
from cornered.core.limits import MAX_EDGES
from cornered.core.memory import Ints
from cornered.core.streams.printing import number_table
from cornered.matching.greedy import mated_pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output
    from cornered.core.streams.scanner import Scanner

BIPARTITE_FAMILIES = {
    "long-path": "a greedy start leaves one augmenting path through every vertex",
    "many-phases": "augmenting paths of many lengths, one for each phase of Hopcroft-Karp",
    "dense": "all the edges among few vertices",
}


def read_edges(scanner: Scanner, sides: tuple[int, int], shift: int, first: int = 0) -> Ints:
    """M and then M pairs, which end the input. Give them counted from 0, with `shift` added on the right."""
    numbers = scanner.take(scanner.one("M", 0, MAX_EDGES), "edges", 2)
    stops = first + sides[0], first + sides[1]
    ends, failed = narrowed(numbers, (first, first), stops, (-first, shift - first))
    if failed >= 0:
        cause = f"{numbers[failed]} is out of range: vertices run from {first} to {stops[failed % 2] - 1}"
        raise scanner.fault(scanner.taken - len(numbers) + failed, cause)
    scanner.finish()
    return ends


def matching_text(mate: Ints, shift: int) -> Output:
    """The size of a matching and then its pairs, with `shift` taken off on the right."""
    ends = mated_pairs(mate)
    return [b"%d\n" % (len(ends) // 2), *number_table(widened_pairs(ends, -shift), b" ", b"\n")]
