"""Find the trees that hang from a listed graph, by taking off leaves until only its *core* is left.

A search would cross those trees a few places at a time, and wait for memory at each. All the leaves can wait
together. No list is scanned: a place keeps the exclusive or of its neighbours, which at a leaf is its parent.
"""

from __future__ import annotations

import cython

from cornered.core.network import all_present

if not cython.compiled:
    from cornered.core.adjacency import FREE, Adjacency
    from cornered.core.memory import (
        POLL_USUALLY,
        Bytes,
        Ints,
        new_bytes,
        poll,
        scratch_ints,
        scratch_together,
    )

    DEGREE, NEIGHBOURS = range(2)  # what is kept for each place, side by side
    NO_LEAF = 1 << 30  # This bit, above any degree, keeps on a place that is absent or has a loop.


def hanging_trees(graph: Adjacency, present: Bytes, loops: Bytes) -> tuple[Bytes, Ints]:
    """Return flags for the core, and the other present places as flat (place, parent) pairs, leaves first.

    A root is its own parent. An absent place may be a parent too.
    """
    size, start, heads = graph.size, graph.start, graph.heads
    parts = scratch_together([2 * size + 2, 2 * size, start[size] + 1])
    pairs, kept, running = parts  # `running` has the exclusive or of all the heads before each arc.
    core = core_array = new_bytes(size)
    head = tail = running[0] = 0
    with cython.nogil:
        for arc in range(start[size]):
            running[arc + 1] = running[arc] ^ heads[arc]
        for place in range(size):
            degree = (start[place + 1] - start[place]) | NO_LEAF * (loops[place] | (1 - present[place]))
            kept[2 * place + DEGREE] = degree
            kept[2 * place + NEIGHBOURS] = running[start[place + 1]] ^ running[start[place]]
            pairs[2 * tail] = place
            tail += degree < 2
        while head < tail:
            place = pairs[2 * head]
            has_parent = kept[2 * place + DEGREE]
            parent = pairs[2 * head + 1] = place ^ ((place ^ kept[2 * place + NEIGHBOURS]) & -has_parent)
            kept[2 * parent + NEIGHBOURS] ^= place
            kept[2 * parent + DEGREE] -= has_parent
            pairs[2 * tail] = parent
            tail += kept[2 * parent + DEGREE] == 1
            head += 1
            if head & POLL_USUALLY == 0:
                poll()
        for place in range(size):
            core[place] = present[place] & (kept[2 * place + DEGREE] > 1)
    return core_array, parts[0][: 2 * tail]


def match_hanging_trees(graph: Adjacency, mate: Ints, rows: int) -> Ints:
    """Match the trees of a two-sided graph for good, leaves first. Return the rows of its core that are free.

    A parent leaves any mate that it had, which costs nothing: some maximum matching joins it to its leaf.
    """
    core, pairs = hanging_trees(graph, all_present(graph.size), new_bytes(graph.size))
    is_taken, count = new_bytes(graph.size), 0
    roots = roots_array = scratch_ints(rows + 1)
    with cython.nogil:
        for index in range(len(pairs) // 2):
            leaf, parent = pairs[2 * index], pairs[2 * index + 1]
            if leaf != parent and not (is_taken[leaf] | is_taken[parent]):
                mate[mate[parent] if mate[parent] != FREE else parent] = FREE
                mate[leaf], mate[parent] = parent, leaf
                is_taken[leaf] = is_taken[parent] = 1
            if index & POLL_USUALLY == POLL_USUALLY:
                poll()
        for row in range(rows):
            roots[count] = row
            count += core[row] & (mate[row] == FREE)
    return roots_array[:count]
