"""Tell a file's format from its content and its extension, or say which formats it could be."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import islice

from cornered.errors import InputError
from cornered.formats.catalogue import FORMATS, format_by_extension
from cornered.formats.maze_text import GAPS
from cornered.formats.text import (
    HEAD,
    MOST_TITLES,
    REACH_LINE,
    SAMPLE,
    Line,
    check_text,
    filled_lines,
    first_records,
    whole_numbers,
)


def ask(*formats: str) -> InputError:
    titles = " or ".join(FORMATS[format].title for format in formats)
    choices = " or ".join(f"--format {format}" for format in formats)
    return InputError(f"this could be {titles}: give {choices} (format= in Python)")


def grid_fault() -> InputError:
    return InputError(
        "this grid of numbers does not say what is open: write a maze with '.' for an open cell and '#' "
        "for a wall, or an adjacency matrix as Matrix Market; if each line is an edge, give --format edges"
    )


def is_binary_grid(lines: list[bytes]) -> bool:
    """Rows of 0 and 1, perhaps below a title, a header or their shape."""
    rows = [line.translate(None, GAPS) for line in lines]
    if rows[0].strip(b"01"):
        del rows[0]
    is_even = len(rows) > 1 and len(set(map(len, rows))) == 1 and len(rows[0]) > 2
    widths = {len(whole_numbers(line)) for line in lines[-len(rows) :]}
    return is_even and not b"".join(rows).strip(b"01") and widths in ({1}, {len(rows[0])})


def is_maze_row(line: Line) -> bool:
    """A slip is let through, for the reader to name it."""
    text = line.text.translate(None, GAPS)
    return 2 * len(text.translate(None, b".#")) < len(text) or text.startswith((b"..", b".#", b"#."))


def is_maze(data: bytes) -> bool:
    lines = list(islice(filled_lines(data), SAMPLE))
    rows = list(filter(is_maze_row, lines))
    if rows and rows[-1] is lines[-1]:
        return len(lines) - len(rows) <= max(MOST_TITLES, len(rows))
    # Positions drawn with "#" alone may frame the comments of a list.
    return 2 * len(rows) >= len(lines) and any(b"." in row.text for row in rows)


def fits(format: str, data: bytes) -> bool:
    try:
        FORMATS[format].code().read(data)
    except InputError:
        return False
    return True


def is_row(data: bytes, rows: list[list[int]], options: Collection[str]) -> bool:
    first, widths = rows[0], {len(row) for row in rows}
    if widths == {1} or (len(rows) == 1 and len(first) > 4):
        return True
    if "reach" in options:
        return len(rows) == 1 or widths != {2}
    return len(first) == 4 and len(widths) > 1 and fits("row", data)


def table_of_numbers(data: bytes, rows: list[list[int]], options: Collection[str]) -> str:
    """The first line may be an edge, or the header of one of three formats."""
    first, widths = rows[0], {len(row) for row in rows}
    if is_row(data, rows, options):
        return "row"
    if len(rows) > 1 and len(widths) == 1 and len(first) > 4:
        raise grid_fault()
    is_delimited = bool(re.search(rb"[,;]", first_records(data)[0].text))
    found = ["edges"] if len(widths) == 1 else []
    if len(first) > 1 and len(rows) > 1 and "header" not in options and not is_delimited:
        could_count = all(max(row[:2]) <= first[0] for row in rows[1:])
        found += ["counted"] if could_count and fits("counted", data) else []
        found += ["metis"] if (could_count or len(first) > 2) and fits("metis", data) else []
    if len(found) > 1:
        raise ask(*found)
    return found[0] if found else "edges"


def by_shape(data: bytes, options: Collection[str]) -> str:
    if is_maze(data):
        return "maze"
    lines = [line.text for line in first_records(data)]
    if not lines:
        raise InputError("there is no board here: the file is empty, or holds only comments")
    if re.search(REACH_LINE, data[:HEAD]) and not re.search(rb"[a-z]", lines[-1]):
        return "row"
    rows = list(map(whole_numbers, lines))
    if "reach" not in options and "header" not in options and is_binary_grid(lines):
        raise grid_fault()
    if all(rows):
        return table_of_numbers(data, rows, options)
    if "reach" in options and len(rows[-1]) not in (0, 2):
        return "row"
    single = [line for line in lines if len(re.findall(rb"[^\s,;]+", line)) == 1]
    if 2 * len(single) > len(lines) or ("link" in options and single):
        if "link" in options:
            return "words"
        raise ask("row") if rows[-1] else ask("words", "graph6") if len(lines) == 1 else ask("words")
    return "edges"


def by_signature(head: bytes) -> str | None:
    if not head.translate(None, GAPS + b".#0123456789\r\n"):
        return None  # A small maze is solved in less time than the patterns take to compile.
    signed = ((key, format.signature) for key, format in FORMATS.items() if format.signature)
    return next((key for key, signature in signed if re.match(signature, head, re.DOTALL)), None)


def detect(data: bytes, name: str, options: Collection[str]) -> str:
    """A signature comes first, then an extension that only one format uses, then the shape of the lines."""
    if named := by_signature(data[:HEAD]) or format_by_extension(name):
        return named
    check_text(data)
    return by_shape(data, options)
