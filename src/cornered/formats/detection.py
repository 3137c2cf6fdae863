"""Tell a file's format from its marks, its extension or its shape, or say which formats it could be."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import islice

from cornered.errors import InputError
from cornered.formats import text
from cornered.formats.account import Account
from cornered.formats.catalogue import FORMATS, ask, format_by_extension
from cornered.formats.delimited.fields import BITS, SPACES, are_numbers, counts_from, filled, is_number
from cornered.formats.delimited.heading import named_ends, sheet_of
from cornered.formats.delimited.sheet import Sheet, wanted_columns
from cornered.formats.maze_text import GAPS
from cornered.formats.nauty import is_code
from cornered.formats.text import BULLET, HEAD, MOST_TITLES, SAMPLE, filled_lines, most
from cornered.formats.word_layout import COLUMN_NAMES, IN_KANA, READINGS

NO_BOARD = "this is no board: give a maze, an edge list, a matrix, a graph file, a word list or a row"
GRID = (
    "this grid of numbers does not say what is open: write a maze with '.' for an open cell and '#' for a "
    "wall; or give --format matrix, or --format edges if each line is an edge"
)
NOT_READ = {
    "Pajek": rb"(?im)^\*vertices[ \t]+\d",
    "DOT": rb"(?m)^(strict )?(di)?graph\b[^\n]*\{",
    "LEDA": rb"^LEDA\.GRAPH",
    "LGL": rb"^(?!# \D\S*\s[\d\s.]*$)(# \S+\r?\n([^\s#]+( [\d.e+-]+)?\r?\n)++)++.*$",
}
NEIGHBOURS = r'\s*("[^"]*"|[^\s:,;]+) *:(\s|$)|\d+:[\d\s,]*$'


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
    is_dense = 2 * len(codes) > len(lines) and not all(map(bytes.isalpha, codes))
    return "sparse6" if codes and lines[0].startswith(b":") else "graph6" if is_dense else None


def fits(format: str, data: bytes) -> bool:
    try:
        FORMATS[format].code().read(data, *[Account()] * FORMATS[format].gives_account)
    except InputError:
        return False
    return True


def is_matrix(sheet: Sheet) -> bool:
    """Named cells of 0 and 1 are one, as are numbers whose rows are named as their columns."""
    names = sheet.names[: filled(sheet.names)]
    has_row_names = not all(is_number(name) or name.lower() in BITS for name in sheet.column(0))
    margin, is_bare = has_row_names or not sheet.names[0], {name.lower() for name in names[1:]} <= BITS
    is_unnamed = are_numbers(names) and len(names) != len(sheet.rows)
    grid = [row[margin : len(names)] for row in [names] * is_unnamed + sheet.rows]
    cells = {cell.lower() for row in grid for cell in row} - {""}
    if len(names) < 3 or {*map(len, grid)} != {len(names) - margin} or not sheet.rows or not cells:
        return False
    is_square = len(grid) == len(grid[0]) > 2 or len(grid[0]) > len(grid) > 0.9 * SAMPLE
    is_mirrored = names[1:][: len(grid)] == sheet.column(0) and (is_square or len(grid) == len(grid[0]))
    if cells <= BITS and is_bare and len(grid[0]) > 2:
        raise InputError(GRID)
    if cells <= BITS and not is_bare and (has_row_names or is_square) and not are_numbers(names):
        return True
    if are_numbers([*cells]) and not (is_mirrored and has_row_names):
        is_loopless = is_square and not any(row[at].strip("0.,e+") for at, row in enumerate(grid))
        is_symmetric = is_square and grid == [*map(list, zip(*grid, strict=True))]
        if is_mirrored or is_loopless or is_symmetric or (is_unnamed and len(names) > 4):
            raise ask("edges", "matrix")
    return is_mirrored and are_numbers([*cells])


def by_numbers(data: bytes, rows: list[list[int]], may_count: bool) -> str:
    """The first line may be an edge, or the header of one of three formats."""
    first, widths = rows[0], {len(row) for row in rows}
    is_contest = len(first) == 4 and len(widths) > 1 and fits("row", data)
    if is_contest or widths == {1} or (len(rows) == 1 and len(first) > 4):
        return "row"
    found = ["edges"] if len(widths) == 1 else []
    if len(first) > 1 and len(rows) > 1 and may_count:
        could_count = all(max(row[:2]) <= first[0] for row in rows[1:])
        found += ["counted"] if could_count and fits("counted", data) else []
        found += ["metis"] if (could_count or len(first) > 2) and fits("metis", data) else []
    if len(found) > 1 or (not found and len(widths) > 2):
        raise ask(*(found or ["neighbours"]))
    return found[0] if found else "edges"


def by_words(lines: list[str], sheet: Sheet) -> str:
    has_bullets = most(re.match(BULLET, line) for line in lines)
    words = [re.sub(f"{BULLET}|{IN_KANA}", "", line) for line in lines]
    if has_bullets or most(not re.search(r"[\s,;|]", word) for word in words):
        if is_number(words[-1]):
            raise ask("row")
        # A few phrases among few words may be edges among lone vertices. One at the top may be a title.
        may_be_lists = len(words) < 20 and re.search(r"[\s,;|]", "".join(words[" " in words[0] :]))
        if may_be_lists and not has_bullets:
            raise ask("words")
        if most(re.search(r"[!-@\[-`{-~]", word) for word in words):
            raise InputError(f"{NO_BOARD}; or, if these are words, give --format words")
        return "words"
    corner, *names = map(str.lower, sheet.names)
    is_series = not corner and len(names) == 1 and any(counts_from(at, sheet.column(0)) for at in (0, 1))
    if not are_numbers(sheet.column(1)) and (is_series or (corner in COLUMN_NAMES and {*names} & READINGS)):
        return "words"
    if len(lines) == 1 and sheet.names[2:] and not (re.search(r"[\d{]", lines[0]) or named_ends(sheet.names)):
        raise ask("words")
    is_prose = most(re.match(r"(\S+ +){2}[^\s\d+.#%{-]\S* +\S", line) for line in lines)
    if is_prose and sheet.separator == SPACES and len({len(line.split()) for line in lines[-3:]}) > 1:
        raise InputError(NO_BOARD)
    return "edges"


def by_shape(data: bytes, options: Mapping[str, object]) -> str:
    records = text.board_lines(data, options.get("comments") is not False)
    lines = [line.text.decode(errors="replace").strip(' \t,;"') for line in records]
    rows = [text.whole_numbers(line.text) for line in records]
    if foreign := next((name for name, pattern in NOT_READ.items() if re.search(pattern, data[:HEAD])), None):
        raise InputError(f"this seems to be {foreign}: export it as GraphML or GML, or else give --format")
    if re.search(text.REACH_LINE, data[:HEAD]) and not re.search(r"[a-z]", lines[-1]):
        return "row"
    if "reach" in options and rows[-1] and (len(rows) == 1 or {*map(len, filter(None, rows))} != {2}):
        return "row"
    if (columns := wanted_columns(options.get("columns"))) or "link" in options:
        return "words" if "link" in options or len(columns) == 1 else "edges"
    if most(re.match(NEIGHBOURS, line) for line in lines):
        return "neighbours"
    if len(lines) > 1 and all(re.fullmatch(r"[01]{3,}", line) for line in lines[1:]):
        raise InputError(GRID)
    sheet = sheet_of(data, options.get("separator"), options.get("comments") is not False)
    if is_matrix(sheet):
        return "matrix"
    may_count = sheet.separator in (SPACES, "\t") and "header" not in options
    return by_numbers(data, rows, may_count) if all(rows) else by_words(lines, sheet)


def detect(data: bytes, name: str, options: Mapping[str, object]) -> str:
    if named := by_marks(data, name, options):
        return named
    text.check_text(data)
    return "maze" if is_maze(data) else by_shape(data, options)
