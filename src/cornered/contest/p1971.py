"""Luogu P1971: which moves of a sliding game threw a win away.

Count the gap as an X. It then alternates between X and O cells and between the colours of a chessboard,
so it is a token in the maze of the cells where the two agree, and it never returns to a cell.
"""

from __future__ import annotations

from cornered.boards.maze import Maze
from cornered.contest.lines import Lines
from cornered.errors import IllegalMoveError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.boards.naming import Cell
    from cornered.boards.position import Position
    from cornered.contest.problem import Output

WITH_GAP, AGAINST_GAP = bytes.maketrans(b"XO", b".#"), bytes.maketrans(b"XO", b"#.")


def gap_maze(rows: list[bytes], gap: Cell) -> Maze:
    cells = []
    for index, row in enumerate(rows):
        other = (index + sum(gap) + 1) % 2
        line = bytearray(row.translate(WITH_GAP))
        line[other::2] = row[other::2].translate(AGAINST_GAP)
        cells.append(line.decode())
    return Maze(cells)


def read(data: bytes) -> tuple[list[bytes], Position[Cell]]:
    lines = Lines(data)
    rows, gap = lines.grid(b"XO", b".")
    game = gap_maze(rows, gap).position()
    game.push(gap)
    scanner = lines.rest()
    moves = scanner.take(2 * scanner.one("k"), "moves", 2)
    for ply, (row, column) in enumerate(zip(moves[::2], moves[1::2], strict=True)):
        try:
            game.push((row - 1, column - 1))
        except IllegalMoveError:
            cause = f"there is no {'OX'[ply % 2]} beside the gap at row {row}, column {column}"
            raise scanner.fault(1 + 2 * ply, cause) from None
    scanner.finish()
    return rows, game


def judge(data: bytes) -> Output:
    turns = [(mistake.ply + 1) // 2 for mistake in read(data)[1].review() if mistake.ply % 2]
    return [b"%d\n" % number for number in [len(turns), *turns]]
