"""Make and shrink grids, held as arrays of characters."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from cornered.boards.maze import Maze
from cornered.contest.problem import Keep
from cornered.core.dice import Dice

Characters = NDArray[np.uint8]
OPEN, WALL = b".#"
WALL_PERCENTS = {
    "smallest": 0,
    "largest": 10,
    "open": 0,
    "no-open-cell": 100,
    "long-paths": 3,
    "odd-cycles": 45,
}


def random_shape(dice: Dice, family: str, size: int) -> tuple[int, int]:
    """The size is the longer side."""
    if family == "one-row":
        return 1, size
    other = dice.between((size + 1) // 2, size) if family == "random" else size
    return dice.pick((size, other), (other, size))


def random_maze(dice: Dice, family: str, size: int) -> Characters:
    walls = dice.chances(WALL_PERCENTS.get(family, dice.between(5, 45)), *random_shape(dice, family, size))
    if family == "corridor":
        walls[::2], walls[1::2] = False, True
        walls[1::4, -1] = walls[3::4, 0] = False
    return np.where(walls, WALL, OPEN).astype(np.uint8)


def characters(rows: list[bytes]) -> Characters:
    return np.frombuffer(bytearray(b"".join(rows)), np.uint8).reshape(len(rows), -1)


def maze_of(rows: list[bytes], moves: str = "orthogonal") -> Maze:
    return Maze(characters(rows) != WALL, moves)


def reduce_maze(rows: list[bytes], keep: Keep) -> Characters:
    cells = characters(rows)[keep(len(rows))][:, keep(len(rows[0]))]
    is_open = cells == OPEN
    cells[is_open] = np.where(keep(int(is_open.sum())), OPEN, WALL)
    return cells
