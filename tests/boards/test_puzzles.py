import json

import numpy as np
import pytest
from exhaustive import maze_game
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from cornered import InputError, Maze, Row, deciding_walls, design_maze


def text(is_open):
    return ["".join(".#"[not cell] for cell in row) for row in is_open]


@pytest.mark.parametrize("rows", range(1, 9))
def test_every_possible_count_is_reached_in_a_connected_maze(rows):
    for columns in range(1, 9):
        most = (rows * columns + 1) // 2
        for count in range(most + 1):
            maze = design_maze(rows, columns, count, seed=count + columns)
            assert maze.shape == (rows, columns)
            assert len(maze.winning_starts()) == count
            assert ndimage.label(maze.open)[1] <= 1 + (count == 1)
            if rows * columns <= 16:
                assert len(maze_game(text(maze.open)).winning_moves()) == count
        with pytest.raises(InputError, match=f"at most {most} winning"):
            design_maze(rows, columns, most + 1)


@pytest.mark.parametrize("count", [0, 1, 7, 5000, 29_999, 30_000])
def test_a_large_maze_is_mostly_open(count):
    maze = design_maze(200, 300, winning_starts=count)
    assert len(maze.winning_starts()) == count
    assert maze.open.mean() >= 0.5


def test_the_seed_decides_the_maze():
    first, again, other = (text(design_maze(9, 9, 5, seed).open) for seed in (1, 1, 2))
    assert first == again != other


@given(st.data(), st.sampled_from(["orthogonal", "king", "knight", "hex"]), st.sampled_from([False, True]))
def test_deciding_walls_agree_with_exhaustive_play(data, moves, wrap):
    shape = data.draw(st.sampled_from([(1, 1), (1, 5), (2, 4), (3, 3), (3, 4)]))
    size = shape[0] * shape[1]
    is_open = np.reshape(data.draw(st.lists(st.booleans(), min_size=size, max_size=size)), shape)
    maze = Maze(is_open, moves, wrap)
    start = data.draw(st.sampled_from([None, *maze.places()]))

    def placer_wins(cells):
        starts = maze_game(text(cells), moves, wrap).winning_moves()
        return bool(starts) if start is None else start in starts

    toggles = zip(np.ndindex(shape), np.eye(size, dtype=bool).reshape(size, *shape), strict=True)
    before = placer_wins(is_open)
    expected = [cell for cell, toggle in toggles if cell != start and placer_wins(is_open ^ toggle) != before]
    assert deciding_walls(maze, start) == expected


@pytest.mark.parametrize(
    "call",
    [
        lambda: design_maze(0, 3, 0),
        lambda: design_maze(3, 3, -1),
        lambda: design_maze(10**6, 10**6, 1),
        lambda: deciding_walls(Row([1])),
        lambda: deciding_walls(Maze([".#"]), (0, 1)),
        lambda: deciding_walls(Maze([".."], moves=[(0, 1)])),
        lambda: deciding_walls(Maze([".."], counters={(0, 0): 2})),
    ],
)
def test_bad_requests(call):
    with pytest.raises(InputError):
        call()


def test_the_commands(command):
    made = command("design", "maze", 5, 7, "-k", 3)
    assert len(Maze(made.stdout.split()[2:]).winning_starts()) == 3
    walls = command("design", "walls", "-", "--json", stdin="...#\n")
    assert json.loads(walls.stdout) == {"add": [[1, 1], [1, 3]], "remove": [[1, 4]]}
    assert command("design", "maze", 2, 2, "-k", 3).returncode == 2
