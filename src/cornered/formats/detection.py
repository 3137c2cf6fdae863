"""Tell a file's format from its content and its extension, or say which formats it could be."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import islice

from cornered.errors import InputError
from cornered.formats.maze_text import GAPS
from cornered.formats.table import FORMATS, format_by_extension
from cornered.formats.text import SAMPLE, filled_lines, first_records, whole_numbers

HEAD = 1 << 14
REACH_LINE = rb'(?im)(?:^|\r)[ \t"]*reach[ \t:=,;"]+(-?\d+)[ \t,;"]*(?=[\r\n]|\Z)'


def check_text(data: bytes) -> None:
    if b"\0" in data[:HEAD] or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise InputError("this is not UTF-8 text: save it as UTF-8", line=1)


def ask(*formats: str) -> InputError:
    titles = " or ".join(FORMATS[format].title for format in formats)
    return InputError(
        f"this could be {titles}: give the format, as in --format {' or --format '.join(formats)}"
    )


def is_maze(data: bytes) -> bool:
    """Whether the first lines are mostly cells. A slip is let through, for the reader to name it."""
    lines = [line.text.translate(None, GAPS) for line in islice(filled_lines(data), SAMPLE)]
    rows = [line for line in lines if 2 * len(line.translate(None, b".#")) < len(line)]
    # Rules drawn with "#" may frame the comments of a list.
    return bool(rows) and (rows[-1] is lines[-1] or 2 * len(rows) > len(lines))


def fits(format: str, data: bytes) -> bool:
    try:
        FORMATS[format].code().read(data)
    except InputError:
        return False
    return True


def table_of_numbers(data: bytes, rows: list[list[int]], options: Collection[str]) -> str:
    """The first line may be an edge, or the header of one of three formats."""
    first, widths = rows[0], {len(row) for row in rows}
    if "reach" in options and (len(rows) == 1 or widths != {2}):
        return "row"
    if widths == {1} or (len(rows) == 1 and len(first) > 4):
        return "row"
    if len(first) == 4 and first[3] < 2 and len(rows) > 1 and len(widths) > 1 and fits("row", data):
        return "row"
    if len(rows) > 1 and len(first) > 2 and len(widths) == 1 and max(map(max, rows)) < 2:
        raise InputError("this grid of 0 and 1 is not read: write a maze with '.' and '#', or list the edges")
    found = ["edges"] if len(widths) == 1 else []
    if len(first) > 1 and len(rows) > 1 and "header" not in options:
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
        if re.search(rb"(?i)directed", data[:HEAD]):
            return "edges"
        raise InputError("there is no board here: the file is empty, or holds only comments")
    if re.search(REACH_LINE, data[:HEAD]) and all(map(whole_numbers, lines[-1:])):
        return "row"
    rows = list(map(whole_numbers, lines))
    if all(rows):
        return table_of_numbers(data, rows, options)
    if "reach" in options and len(rows[-1]) not in (0, 2):
        return "row"
    single = [line for line in lines if len(re.findall(rb"[^\s,;]+", line)) == 1]
    if 2 * len(single) > len(lines) or ("link" in options and single):
        if "link" in options:
            return "words"
        raise ask("words", "graph6" if len(lines) == 1 else "row" if rows[-1] else "maze")
    return "edges"


def detect(data: bytes, name: str, options: Collection[str]) -> str:
    """A signature comes first, then an extension that only one format uses, then the shape of the lines."""
    head = data[:HEAD]
    for key, format in FORMATS.items():
        if format.signature and re.match(format.signature, head, re.DOTALL):
            return key
    if named := format_by_extension(name):
        return named
    check_text(data)
    return by_shape(data, options)
