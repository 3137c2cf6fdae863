"""A maze typed as text: "." is open and "#" is a wall. The judge uses this, so its imports stay light."""

from __future__ import annotations

from cornered.core.grid import cell_rows
from cornered.core.limits import check_size
from cornered.core.streams.files import MARK
from cornered.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cornered.boards.maze import Maze
    from cornered.formats.account import Account

GAPS = b' \t,;"'
TO_SPACES = bytes.maketrans(GAPS, b" " * len(GAPS))
TO_TEXT = bytes.maketrans(b"\0\1", b"#.")


def stated_shape(line: bytes) -> tuple[int, int] | None:
    """The numbers of a `rows columns` line."""
    words = line.translate(TO_SPACES).lower().replace(b"x", b" ").split(None, 2)
    if len(words) == 2 and all(word.isdigit() and len(word) < 19 for word in words):
        return int(words[0]), int(words[1])
    return None


def is_title(line: bytes, width: int) -> bool:
    """Whether a line above the maze is words, and not a row with a slip in it."""
    # Word processors turn three dots into an ellipsis.
    text = line.translate(None, GAPS).decode(errors="replace").replace("\u2026", "...")
    others = text.replace(".", "").replace("#", "")
    if 2 * len(others) <= len(text):
        return False
    if len(text) == width:
        return len(set(others)) > 2 and others == text
    return len(set(others)) > 2 or abs(len(text) - width) > 1 or not others.strip("-=+")


def layout_of(line: bytes) -> tuple[int, int]:
    """Where a row begins, and how many of a spreadsheet's columns it reaches across."""
    return len(line) - len(line.lstrip(b" \t,;")), sum(map(line.rstrip(GAPS).count, b"\t,;"))


def check_gaps(lines: list[bytes], numbers: list[int], rows: list[bytes], has_shape: bool) -> None:
    """Some people draw an open cell as a blank, which must not pass for a gap between cells."""
    has_open, first_layout = any(b"." in row for row in rows), layout_of(lines[numbers[0] - 1])
    for number, row in zip(numbers, rows, strict=True):
        line = lines[number - 1].strip(GAPS if has_open else b" ")
        is_shifted = (
            not has_shape and len(row) == len(rows[0]) and layout_of(lines[number - 1]) != first_layout
        )
        if len(line) == len(row) and not is_shifted:
            continue
        is_regular = len(line.translate(TO_SPACES).split()) == len(row)
        walls_apart = not has_open and (b" " in line or len(line.replace(b'"', b"")) >= 2 * len(row))
        if is_shifted or not is_regular or b",," in line or b";;" in line or walls_apart:
            raise InputError("this row has a blank in place of a cell: write '.' or '#'", line=number)


def check_shape(shape: tuple[int, int], cells: list[bytes], numbers: list[int]) -> None:
    rows, columns = shape
    if cells and len(cells[0]) != columns:
        cause = f"this row has {len(cells[0])} cells, but the header promises {columns}"
        raise InputError(cause, line=numbers[0])
    if len(cells) > rows:
        raise InputError(f"the maze goes on past the {rows:,} rows of its header", line=numbers[rows])


def grid_cells(
    lines: list[bytes], first: int, shape: tuple[int, int] | None, is_open: bytes = b".", walls: bytes = b"#"
) -> list[bytes]:
    """The rows of flags in lines[first:], which must have the shape, if one is given."""
    rows = [line.translate(None, GAPS) for line in lines[first:]]
    numbers = [number for number, row in enumerate(rows, first + 1) if row]
    rows = list(filter(None, rows))
    if rows and sum(map(len, rows)) < sum(map(len, lines[first:])):
        check_gaps(lines, numbers, rows, bool(shape))
    try:
        cells = cell_rows(rows, is_open, walls)
    except InputError as error:
        if shape and error.line == 1:
            check_shape(shape, rows[:1], numbers)
        raise InputError(error.cause, line=None if error.line is None else numbers[error.line]) from None
    if shape:
        check_shape(shape, cells, numbers)
        if len(cells) < shape[0] and shape[1]:
            cause = f"the input ends after {len(cells):,} of the {shape[0]:,} rows that it promises"
            raise InputError(cause, line=numbers[-1] if numbers else first)
    return cells


def read_cells(data: bytes, account: Account | None = None) -> list[bytes]:
    """Rows of 0 (wall) and 1 (open) bytes. A title and a `rows columns` line may come first."""
    if b"\0" in data[:4096]:
        raise InputError("this is not UTF-8 text", line=1)
    lines = data.removeprefix(MARK).splitlines()
    width = next(filter(None, (len(line.translate(None, GAPS)) for line in reversed(lines))), 0)
    shape, first = None, 0
    for line in lines:
        if line.strip(GAPS):
            if shape:
                break
            shape = stated_shape(line)
            if not shape and not (is_title(line, width) and first + 1 < len(lines)):
                break
            if account and not shape:
                account.skip_titles([line])
        first += 1
    if shape:
        check_size(shape[0] * shape[1], "cells")
    cells = grid_cells(lines, first, shape)
    if not cells and not shape:
        raise InputError("there is no maze here: write rows of '.' (open) and '#' (wall)", line=1)
    return cells


def maze_of(cells: list[bytes], **options: Any) -> Maze:
    from cornered.boards.maze import Maze

    return Maze([row.translate(TO_TEXT).decode() for row in cells], **options)


def text_rows(maze: Maze) -> list[bytes]:
    return [row.tobytes().translate(TO_TEXT) for row in maze.open]


def read(data: bytes, account: Account, **options: Any) -> Maze:
    return maze_of(read_cells(data, account), **options)


def write(maze: Maze) -> bytes:
    if maze.moves != "orthogonal" or maze.wrap or maze.counters is not None:
        raise InputError("it would lose the maze's moves, wrapping or counters")
    if 0 in maze.shape:
        raise InputError("it has no cell")
    return b"\n".join([b"%d %d" % maze.shape, *text_rows(maze), b""])
