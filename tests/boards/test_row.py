import pickle
from array import array
from random import Random

import numpy as np
import pytest
from exhaustive import row_game
from hypothesis import given
from hypothesis import strategies as st

from cornered import ChangingRow, InputError, Row
from cornered.contest.problems.p5652_squares import drawn_squares
from cornered.solvers.row.chains import Chains

pytestmark = pytest.mark.kernels
seeds = st.integers(0, 2**32).map(Random)
LARGEST = 2**63 - 1


@given(seeds)
def test_every_range_agrees_with_exhaustive_play(random):
    for _ in range(20):
        counters = [random.randint(1, 4) for _ in range(random.randint(1, 6))]
        reach = random.choice([0, 1, 2, 3, 10**30])
        row, changing = Row(counters, reach), ChangingRow(counters, reach)
        ranges = [(start, stop) for stop in range(len(counters) + 1) for start in range(stop)]
        chains = [row_game(counters, reach, start, stop).winning_moves() for start, stop in ranges]
        expected = [start not in chain for (start, _), chain in zip(ranges, chains, strict=True)]
        assert [row.chain(*ends) for ends in ranges] == chains
        assert [row.mover_wins(*ends) for ends in ranges] == expected
        assert [changing.mover_wins(*ends) for ends in ranges] == expected
        assert row.mover_wins(*np.transpose(ranges)).tolist() == expected


def test_a_chain_a_million_deep():
    row = Row(np.full(10**6, LARGEST), reach=1)
    starts = np.arange(10**6)
    assert np.array_equal(row.mover_wins(starts, 10**6), starts % 2 == 0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Row([1, -2]), "place 1 is negative"),
        (lambda: Row([1, 2**63]), "past the limit"),
        (lambda: Row([1.5]), "whole number"),
        (lambda: Row([[1]]), "flat"),
        (lambda: Row([1], reach=-1), "reach is negative"),
        (lambda: Row([1, 2]).mover_wins(1, 1), "empty"),
        (lambda: Row([1, 2]).mover_wins(-1, 1), "not within"),
        (lambda: Row([1, 2]).mover_wins([0, 0], [2, 3]), "query 1: .* not within"),
        (lambda: Row([1, 2]).mover_wins([0, 0], [2, -1]), "query 1: .* empty"),
        (lambda: Row([1, 2]).mover_wins([0, -1], [2, 2]), "query 1: .* not within"),
        (lambda: Row([1, 2]).mover_wins([0, 0], [1, 1, 1]), "2 starts, but 3 stops"),
        (lambda: Row([1, 2]).mover_wins([0.5], [1]), "whole numbers"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@given(seeds)
def test_a_changing_row_agrees_with_solving_again(random):
    size, odd = random.choice([1, 63, 64, 65, 128, 700, 5000]), random.choice([0, 0.01, 0.5, 1])
    counters = np.array([2 * random.randint(0, 3) + (random.random() < odd) for _ in range(size)])
    reach = random.choice([0, 1, 2, 5, 15, 16, 31, 63, 64, 200, 3000])
    row = ChangingRow(counters, reach)

    def some_range():
        return sorted(random.sample(range(size + 1), 2))

    for _ in range(30):
        (start, stop), amount = some_range(), random.randint(-2, 5)
        if random.random() < 0.3:
            row[start] = counters[start] = random.randint(0, 9)
        elif counters[start:stop].min() + amount < 0:
            with pytest.raises(InputError, match="would become"):
                row.add(start, stop, amount)
        else:
            row.add(start, stop, amount)
            counters[start:stop] += amount
        fresh = Row(counters, reach)
        for ends in [some_range() for _ in range(8)]:
            assert row.mover_wins(*ends) == fresh.mover_wins(*ends)
    assert list(row) == pickle.loads(pickle.dumps(row)).frozen().counters.tolist() == counters.tolist()


def test_a_changing_row_keeps_huge_counters_exact():
    row = ChangingRow([0, LARGEST, 0, 5] * 40)
    with pytest.raises(InputError, match=str(2**63)):
        row.add(0, 160, 1)
    row.add(2, 3, LARGEST)
    row.add(1, 3, -LARGEST)
    assert row.counters[:6].tolist() == [0, 0, 0, 5, 0, LARGEST]


@given(seeds)
def test_drawn_queries_follow_the_formula_whatever_the_period(random):
    size, count = random.randint(1, 40), random.choice([0, 1, 64, 65, 66, 700, 3000])
    modulus = random.choice([1, 2, 64, 97, 360, 1009, 2**20, 2**31 - 1, 2**31, 2**62, LARGEST])
    seed, factor, addend = (random.choice([0, 1, 2, 6, random.randint(0, LARGEST)]) for _ in range(3))
    counters, reach = [random.randint(1, 2) for _ in range(size)], random.randint(1, 3)
    row, state, total = Row(counters, reach), seed, 0
    for number in range(1, count + 1):
        one = (state * factor + addend) % modulus
        state = (one * factor + addend) % modulus
        first, last = sorted([one % size, state % size])
        total += number**2 * row.mover_wins(first, last + 1)
    chains = Chains(memoryview(array("q", counters)), reach)
    assert drawn_squares(chains, count, seed, factor, addend, modulus) == total % 2**32
