"""The kernels of the other rules, at sizes that exhaustive play of a whole board cannot reach."""

from array import array
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cornered.core.network import listed_network
from cornered.solvers.even_kernels.elimination import Elimination
from cornered.solvers.grundy.row import row_values
from cornered.solvers.retrograde.lengths import lengths_of_play
from cornered.solvers.row.chains import Chains

pytestmark = pytest.mark.kernels
seeds = st.integers(0, 2**32).map(Random)


def reduced(row, basis):
    while row.bit_length() in basis:
        row ^= basis[row.bit_length()]
    return row


@settings(max_examples=settings().max_examples // 2)
@given(seeds)
def test_elimination_agrees_with_plain_linear_algebra(random):
    size = random.choice([2, 9, 70, 700])
    span, count = random.choice([2, 30, size]), int(size * random.choice([0.6, 1, 1.5, 3]))
    tails = random.choices(range(size), k=count)
    edges = {tuple(sorted((tail, (tail + (random.randrange(span) | 1)) % size))) for tail in tails}
    edges = [(tail, head) for tail, head in edges if tail != head]
    rows, basis = [0] * size, {}
    for tail, head in edges:
        rows[tail] |= 1 << head
        rows[head] |= 1 << tail
    for row in rows:
        if row := reduced(row, basis):
            basis[row.bit_length()] = row
    graph = listed_network(size, memoryview(array("i", [end for edge in edges for end in edge]))).graph
    elimination = Elimination(graph)
    held = [bool(reduced(1 << place, basis)) for place in range(size)]
    assert elimination.support().tolist() == held
    for place in random.choices(range(size), k=4):
        flags = elimination.null_vector(place)
        assert (flags is not None and flags[place]) == held[place]
        vector = sum(flag << index for index, flag in enumerate(flags or []))
        assert not any((row & vector).bit_count() % 2 for row in rows)


def random_row(random, length):
    zeros = random.choice([0, 0.2, 0.7])
    return [0 if random.random() < zeros else random.randint(1, 4) for _ in range(length)]


@given(seeds)
def test_every_range_of_a_misere_row(random):
    counters, reach = random_row(random, 14), random.choice([0, 1, 2, 3, 14])
    chains = Chains(memoryview(array("q", counters)), reach, True)

    @cache
    def mover_wins(place, stays, last):
        ahead = [other for other in range(place + 1, min(place + reach, last) + 1) if counters[other]]
        moves = [(other, counters[other] - 1) for other in ahead] + [(place, stays - 1)] * (stays > 0)
        return not moves or not all(mover_wins(*move, last) for move in moves)

    for last in range(len(counters)):
        for first in range(last + 1):
            expected = not counters[first] or mover_wins(first, counters[first] - 1, last)
            assert chains.mover_wins(first, last) == expected


@pytest.mark.parametrize("reach", [0, 1, 5, 61, 62, 63, 300, 4200])
def test_grundy_values_of_a_long_row(reach):
    counters = random_row(Random(reach), reach + 300)
    values = [-1] * len(counters)
    for place in reversed(range(len(counters))):
        away = set(values[place + 1 : place + 1 + reach])
        for _ in range(counters[place]):
            values[place] = next(n for n in range(reach + 3) if n not in away and n != values[place])
    assert row_values(memoryview(array("q", counters)), reach).tolist() == values


@given(seeds, st.booleans())
def test_lengths_of_play_on_boards_that_outlast_the_rounds(random, misere):
    size = random.choice([3, 30, 120])
    arcs = [(place, place - 1) for place in range(1, size) if random.random() < 0.98]
    arcs += [(random.randrange(size), random.randrange(size)) for _ in range(random.choice([1, 4, size]))]
    moves = [[head for tail, head in arcs if tail == place] for place in range(size)]
    length = [-1 if options else 0 for options in moves]
    for steps in range(1, size):
        is_won = (steps + misere) % 2
        for place in range(size):
            ahead = [length[head] for head in moves[place]]
            hopeless = all(0 <= each < steps and (each + misere) % 2 for each in ahead)
            if length[place] < 0 and (steps - 1 in ahead if is_won else hopeless):
                length[place] = steps
    network = listed_network(size, memoryview(array("i", [end for arc in arcs for end in arc])), True)
    assert lengths_of_play(network.graph, network.present, network.loops, misere).tolist() == length
