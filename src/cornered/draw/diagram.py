"""An explanation on its board, as lines of text."""

from __future__ import annotations

from collections.abc import Mapping

from cornered.boards.maze import Maze
from cornered.boards.row import Row
from cornered.core.naming import Cell
from cornered.draw.text import maze_lines, row_lines
from cornered.explanation import Explanation

MOST_ROWS, MOST_COLUMNS, MOST_PLACES = 40, 44, 20
KEY = {
    "S": "the start",
    "R": "the reply",
    "W": "winning start",
    "B": "barrier",
    "?": "unknown",
    "o": "alternating path",
}
DOMINOES = {(0, 1): "-", (1, 0): "|", (1, 1): "\\", (1, -1): "/"}


def diagram(explanation: Explanation) -> list[str]:
    """Nothing for a board that is large, or has no shape of its own."""
    board, span = explanation.board, explanation.reason.span
    if isinstance(board, Row) and span and len(span) <= MOST_PLACES:
        return row_lines(
            span, counter=board.counters[span], chain=["W" * (at in explanation.chain) for at in span]
        )
    if not isinstance(board, Maze) or board.shape[0] > MOST_ROWS or board.shape[1] > MOST_COLUMNS:
        return []
    marks = maze_marks(explanation)
    lines, joined = with_dominoes(maze_lines(board, marks), explanation.pairs)
    key = [f"{mark} {meaning}" for mark, meaning in KEY.items() if any(mark in line for line in lines)]
    joint = "- pair" + ", after the swap" * (len(explanation.path) > 1)
    return [*lines, "", "   ".join(key + [joint] * joined)]


def maze_marks(explanation: Explanation) -> Mapping[str, list[Cell]]:
    reason = explanation.reason
    winning = explanation.labels(reason.grouped if len(reason.grouped) else reason.winning_starts)
    return {
        "W": winning,
        "?": explanation.labels(reason.unknown),
        "B": explanation.barrier,
        "o": explanation.path,
        "R": [explanation.reply],
        "S": [explanation.start],
    }


def with_dominoes(lines: list[str], pairs: list[tuple[Cell, Cell]]) -> tuple[list[str], bool]:
    """Spread the cells out, to join the pairs. That is done only if it shows each pair clearly."""
    joints = {
        (one[0] + other[0], one[1] + other[1]): DOMINOES.get((other[0] - one[0], other[1] - one[1]))
        for one, other in map(sorted, pairs)
    }
    if not pairs or None in joints.values() or len(joints) < len(pairs):
        return [" ".join(line) for line in lines], False
    page = [[" "] * (2 * len(lines[0]) - 1) for _ in range(2 * len(lines) - 1)]
    for row, line in enumerate(lines):
        page[2 * row][::2] = line
    for (row, column), joint in joints.items():
        page[row][column] = joint or " "
    return ["".join(line).rstrip() for line in page], True
