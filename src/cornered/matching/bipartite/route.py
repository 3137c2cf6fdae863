"""Make a mate array maximum by the cheapest route: greedy, then short paths, then long ones.

A two-sided graph is either `rows` listed places and then their columns, or, when `rows` is CHEQUERED, a
grid whose even places face its odd ones.
"""

from __future__ import annotations

import cython

from cornered.core.arrays import holding
from cornered.matching.levels import AlternatingLevels

if not cython.compiled:
    from cornered.core.adjacency import FREE, Adjacency
    from cornered.core.memory import Bytes, Ints, new_bytes, new_ints
    from cornered.matching.bipartite.nearby import NearSearch
    from cornered.matching.greedy import count_pairs, is_scattered, match_by_swaps, match_greedily

    # How often short searches may visit each row. A patient search spares most graphs the lists and labels of
    # push-relabel.
    PATIENCE = 5
    # Where every read misses the cache, only push-relabel has enough of them under way at once.
    SCATTERED_PATIENCE = 1
    # So there a few pushes come before the searches, if from one row in 256 to one in 10 is free. Fewer would
    # not repay the labels, and of more, most have no path.
    FEWEST_PUSHED, MOST_PUSHED = 256, 10
    BRIEF_PUSHES = 12  # for each root

CHEQUERED = -1  # in place of a number of rows
WORTH_BANDS = 1 << 21  # Past this, relabelling the whole grid misses the cache, and one core would idle.


def side_ranges(mate: Ints, rows: int) -> list[tuple[int, int, int]]:
    """Return the (first, stop, stride) of the rows' places, and then of the columns'."""
    return (
        [(0, len(mate), 2), (1, len(mate), 2)] if rows == CHEQUERED else [(0, rows, 1), (rows, len(mate), 1)]
    )


def push_briefly(graph: Adjacency, mate: Ints, roots: Ints) -> int:
    """Make a few blind pushes. Put the rows still worth a search first in `roots`, and count them."""
    from cornered.matching.bipartite.relabel import PushRelabel

    pusher = PushRelabel(graph, mate, roots)
    pusher.push_blindly(BRIEF_PUSHES * len(roots))
    return pusher.active_count


def match_nearby(graph: Adjacency, mate: Ints, rows: int) -> Ints | None:
    """Take the short paths. Return the roots that may begin a long one, or None if every row is matched."""
    stop, stride = (graph.size, 2) if rows < 0 else (rows, 1)
    mates = mate  # typed once, for every kernel below
    scattered = is_scattered(graph, stop)
    if rows >= 0 and scattered:
        from cornered.matching.bipartite.picks import match_scattered_rows

        roots = active = match_scattered_rows(graph, mate, rows)
    else:
        roots = active = match_greedily(graph, mates, stop, stride)
    if len(roots):
        roots = roots[: match_by_swaps(graph, mates, roots)]
    if scattered and rows // FEWEST_PUSHED < len(roots) < rows // MOST_PUSHED:
        roots = roots[: push_briefly(graph, mate, active[: len(roots)])]
    if not len(roots):
        return active[:0] if scattered else None  # The scattered pass does not list a hopeless row.
    search, patience = NearSearch(graph, mate), SCATTERED_PATIENCE if scattered else PATIENCE
    search.scattered = scattered
    # The free columns are worth counting only if they may run out before the roots do.
    targets = graph.size if 2 * rows <= graph.size else graph.size - rows - count_pairs(mates)
    with cython.nogil:
        done = search.settle(roots, stop, stride, patience, targets)
    return active[done : len(roots)]


def match_far(graph: Adjacency, mate: Ints, rows: int, roots: Ints | None) -> None:
    """Finish what `match_nearby` left. Columns get lists only if long paths need them."""
    if not roots:
        return
    from cornered.matching.bipartite.relabel import PushRelabel  # a small maze starts faster without it

    scattered = rows >= 0 and is_scattered(graph, rows)
    if scattered and graph.start[rows] < graph.size:  # With so few edges, long paths mostly lie in trees.
        from cornered.matching.trees import match_hanging_trees

        list_columns(graph, rows)
        roots = match_hanging_trees(graph, mate, rows)
    pusher = PushRelabel(graph, mate, roots)
    if scattered:
        pusher.push_blindly(rows)
    if pusher.active_count:
        if rows >= 0:
            list_columns(graph, rows)
        pusher.finish(holding(mate, FREE, *side_ranges(mate, rows)[1]))


def match_rows(graph: Adjacency, rows: int) -> tuple[Ints, int]:
    """Return the mate array of a maximum matching of a listed two-sided graph, and its number of pairs."""
    mate = new_ints(graph.size, FREE)
    roots = match_nearby(graph, mate, rows)
    match_far(graph, mate, rows, roots)
    return mate, rows if roots is None else count_pairs(mate)


def match_whole(grid: Adjacency, mate: Ints) -> None:
    """Make the matching of a chequered grid maximum, on this thread."""
    match_far(grid, mate, CHEQUERED, match_nearby(grid, mate, CHEQUERED))


def match_grid(graph: Adjacency, mate: Ints) -> None:
    """Make the matching of a chequered graph maximum. A large grid with long paths goes by bands first."""
    roots = match_nearby(graph, mate, CHEQUERED)
    if roots and graph.size > WORTH_BANDS and not graph.listed:
        from cornered.matching.bipartite.bands import match_in_bands

        match_in_bands(graph, mate, match_whole)
        match_whole(graph, mate)
    else:
        match_far(graph, mate, CHEQUERED, roots)


def list_columns(graph: Adjacency, rows: int) -> None:
    """Give the columns their lists. The kernel for that is loaded only now, as a maze never needs it."""
    from cornered.core import lists

    lists.list_columns(graph, rows)


def spare_in_sides(graph: Adjacency, mate: Ints, rows: int) -> Bytes:
    """Given a maximum matching, return flags for the places that some maximum matching leaves out."""
    if rows != CHEQUERED:
        list_columns(graph, rows)
    spare = new_bytes(graph.size)
    levels = AlternatingLevels(graph, mate)
    for side in side_ranges(mate, rows):
        levels.mark_spare(holding(mate, FREE, *side), spare)
    return spare
