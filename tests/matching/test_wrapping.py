import itertools
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cornered
from cornered import Graph, Maze
from cornered.core.grid import MOVES

pytestmark = pytest.mark.kernels


def arcs_of(is_open, offsets, wrap):
    rows, columns = is_open.shape
    cells = {*map(tuple, np.argwhere(is_open).tolist())}
    for (row, column), (down, right) in itertools.product(sorted(cells), offsets):
        to_row = (row + down) % rows if wrap != "horizontal" else row + down
        to_column = (column + right) % columns if wrap != "vertical" else column + right
        if (to_row, to_column) in cells:
            yield (row, column), (to_row, to_column)


@pytest.mark.parametrize("wrap", [True, "horizontal", "vertical"])
@given(st.integers(0, 2**32).map(Random))
def test_a_wrapping_maze_is_its_graph(wrap, random):
    numbers = np.random.default_rng(random.getrandbits(32))
    is_open = numbers.random((random.randint(1, 14), random.randint(1, 14))) >= random.choice([0, 0.1, 0.3])
    steps = [(random.randint(-15, 15), random.randint(-15, 15)) for _ in range(2)]
    offsets = random.choice([*MOVES.values(), MOVES["orthogonal"], [*steps, *((-d, -r) for d, r in steps)]])
    counters = numbers.integers(random.randint(0, 1), random.choice([2, 2, 4]), is_open.shape)
    cells = [*map(tuple, np.argwhere(is_open).tolist())]
    graph = Graph(
        [*arcs_of(is_open, offsets, wrap)], vertices=cells, counters={at: counters[at] for at in cells}
    )
    assert set(Maze(is_open, offsets, wrap, counters).winning_starts()) == set(graph.winning_starts())


@pytest.mark.parametrize("shape", [(300, 300), (301, 301), (300, 301)])
@pytest.mark.parametrize("walls", [0, 0.02, 0.05, 0.06, 0.1])
def test_large_ones(shape, walls):
    maze = Maze(np.random.default_rng(4).random(shape) >= walls, wrap=True)
    assert cornered.verify(maze, cornered.certify(maze)).winning == len(maze.winning_starts())
