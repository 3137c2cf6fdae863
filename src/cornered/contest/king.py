"""Google Code Jam 2008, King: a king that never returns to a cell. Its moves make odd cycles."""

from __future__ import annotations

from cornered.contest.lines import Lines
from cornered.engine.grid import MOVES, Grid, cell_rows
from cornered.engine.pairing import UnitPairing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output


def read(data: bytes) -> list[tuple[list[bytes], tuple[int, int]]]:
    lines = Lines(data)
    cases = [lines.grid(b".#", b"K") for _ in range(*lines.numbers("the number of cases"))]
    lines.finish()
    return cases


def judge(data: bytes) -> Output:
    answers = []
    for number, (rows, (row, column)) in enumerate(read(data), 1):
        grid = Grid(len(rows), len(rows[0]), MOVES["king"])
        spare = UnitPairing(grid.arena(memoryview(grid.spread(cell_rows(rows, b".K"))))).spare()
        winner = b"B" if spare[grid.origin + row * grid.stride + column] else b"A"
        answers.append(b"Case #%d: %s\n" % (number, winner))
    return answers
