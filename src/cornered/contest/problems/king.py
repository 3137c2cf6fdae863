"""Google Code Jam 2008, King: a king that never returns to a cell. Its moves make odd cycles."""

from __future__ import annotations

import cornered
from cornered.contest.answers import first_difference, same_words
from cornered.contest.lines import Lines
from cornered.core.grid import MOVES, Grid, cell_rows
from cornered.core.streams.files import Content
from cornered.matching.matcher import UnitMatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice

FULL_SIZE = 15  # the longer side
MOST_CASES = 100
FAMILIES = {
    "open": "no walls",
    "odd-cycles": "many walls, which leave small odd cycles joined by narrow ways",
    "one-row": "a single row",
    "corridor": "one winding passage with a triangle at each bend",
}
check = same_words


def read(data: Content) -> list[tuple[list[bytes], tuple[int, int]]]:
    lines = Lines(data)
    cases = [lines.grid(b".#", b"K") for _ in range(*lines.numbers("the number of cases"))]
    lines.finish()
    return cases


def judge(data: Content) -> Output:
    answers = []
    for number, (rows, (row, column)) in enumerate(read(data), 1):
        grid = Grid(len(rows), len(rows[0]), MOVES["king"])
        spare = UnitMatcher(grid.network(memoryview(grid.spread(cell_rows(rows, b".K"))))).spare()
        winner = b"B" if spare[grid.origin + row * grid.stride + column] else b"A"
        answers.append(b"Case #%d: %s\n" % (number, winner))
    return answers


def generate(dice: Dice, family: str, size: int) -> bytes:
    from cornered.contest import grids, writing

    count = {"smallest": 1, "largest": MOST_CASES}.get(family, dice.between(size, 6 * size))
    cases = [writing.line(count)]
    for _ in range(count):
        cells = grids.random_maze(dice, family, size)
        cells.flat[dice.between(0, cells.size - 1)] = ord("K")
        cases.append(writing.grid(cells))
    return b"".join(cases)


def validate(text: Strict) -> None:
    for _ in range(*text.line(N=(1, MOST_CASES))):
        text.grid(FULL_SIZE, b".#K")
    text.finish()
    read(text.data)


def reduce(data: bytes, keep: Keep) -> bytes:
    from cornered.contest import grids, writing

    cases = read(data)
    kept = [rows for (rows, _), stays in zip(cases, keep(len(cases)), strict=True) if stays]
    return writing.line(len(kept)) + b"".join([writing.grid(grids.reduce_maze(rows, keep)) for rows in kept])


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    from cornered.contest.grids import maze_of

    case = first_difference(answer, output) // 3
    rows, king = read(data)[case]
    return f"In case {case + 1}, A is the mover. {cornered.explain(maze_of(rows, 'king'), king).text}"
