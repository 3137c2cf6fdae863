"""Luogu P4055: every winning start of a maze."""

from __future__ import annotations

import cornered
from cornered.contest.answers import same_words, words_of
from cornered.core.arrays import cell_numbers, flagged
from cornered.core.grid import Grid
from cornered.core.streams.files import Content
from cornered.core.streams.printing import number_table
from cornered.formats.maze_text import read_cells
from cornered.matching.matcher import UnitMatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice

FULL_SIZE = 100  # the longer side
CELLS_AT_ONCE = 1 << 14
FAMILIES = {
    "open": "no walls",
    "no-open-cell": "only walls",
    "one-row": "a single row",
    "corridor": "one winding passage, so that recursion goes deep",
    "long-paths": "few walls, so that augmenting paths are long",
}
check = same_words


def judge(data: Content) -> Output:
    rows = read_cells(data[:])
    grid = Grid(len(rows), len(rows[0]) if rows else 0)
    spare = UnitMatcher(grid.network(memoryview(grid.spread(rows)))).spare()
    yield b"WIN\n" if 1 in bytes(spare) else b"LOSE\n"
    for first in range(0, grid.size, CELLS_AT_ONCE):
        starts = flagged(spare[first : first + CELLS_AT_ONCE])
        yield from number_table(cell_numbers(starts, grid.origin - first, grid.stride), b" ", b"\n")


def generate(dice: Dice, family: str, size: int) -> bytes:
    from cornered.contest import grids, writing

    return writing.grid(grids.random_maze(dice, family, size))


def validate(text: Strict) -> None:
    text.grid(FULL_SIZE, b".#")


def reduce(data: bytes, keep: Keep) -> bytes:
    from cornered.contest import grids, writing

    return writing.grid(grids.reduce_maze(data.splitlines()[1:], keep))


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    from cornered.contest.grids import maze_of

    maze, words = maze_of(data.splitlines()[1:]), words_of(output)
    claimed, starts = set(zip(words[1::2], words[2::2], strict=False)), maze.winning_starts()
    for row, column in maze.places():
        if ((row, column) in starts) != ((b"%d" % (row + 1), b"%d" % (column + 1)) in claimed):
            return cornered.explain(maze, (row, column)).text
    return cornered.explain(maze).text
