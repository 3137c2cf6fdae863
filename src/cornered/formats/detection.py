"""Tell a file's format from its marks, its extension or its shape, or say which formats it could be."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import islice

from cornered.formats import text
from cornered.formats.catalogue import FORMATS, ask, format_by_extension
from cornered.formats.maze_text import GAPS
from cornered.formats.nauty import is_code
from cornered.formats.text import HEAD, MOST_TITLES, SAMPLE, filled_lines


def is_maze_row(line: text.Line) -> bool:
    """A slip is let through, for the reader to name it."""
    cells = line.text.translate(None, GAPS)
    return 2 * len(cells.translate(None, b".#")) < len(cells) or cells.startswith((b"..", b".#", b"#."))


def is_maze(data: bytes) -> bool:
    lines = list(islice(filled_lines(data), SAMPLE))
    rows = list(filter(is_maze_row, lines))
    if rows and rows[-1] is lines[-1]:
        return len(lines) - len(rows) <= max(MOST_TITLES, len(rows))
    # Positions drawn with "#" alone may frame the comments of a list.
    return 2 * len(rows) >= len(lines) and any(b"." in row.text for row in rows)


def by_marks(data: bytes, name: str, options: Mapping[str, object]) -> str | None:
    """A signature comes first, then an extension that only one format uses, then lines that are nauty's."""
    if not (head := data[:HEAD]).translate(None, GAPS + b".#0123456789\r\n"):
        return format_by_extension(name)  # A small maze is solved in less time than patterns take to compile.
    signed = (key for key, each in FORMATS.items() if each.signature and re.match(each.signature, head, re.S))
    if named := next(signed, None) or format_by_extension(name):
        return named
    lines = [line.text.strip() for line in islice(filled_lines(data), SAMPLE)]
    codes = [] if options.get("link") else list(filter(is_code, lines))
    if codes and codes == lines and all(map(bytes.isalpha, codes)):
        raise ask("words", "graph6")
    if codes and lines[0].startswith(b":"):
        return "sparse6"
    return "graph6" if 2 * len(codes) > len(lines) and not all(map(bytes.isalpha, codes)) else None


def detect(data: bytes, name: str, options: Mapping[str, object]) -> str:
    if named := by_marks(data, name, options):
        return named
    text.check_text(data)
    if is_maze(data):
        return "maze"
    from cornered.formats.shapes import by_shape

    return by_shape(data, options)
