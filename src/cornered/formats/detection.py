"""Tell the kind of a file that has no mark of its format, from its first lines.

`detect` follows the table of kinds in docs/formats.md, row by row. A rule either decides, or asks.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from cornered.errors import InputError
from cornered.formats import text
from cornered.formats.catalogue import CHAIN, ask, fits
from cornered.formats.delimited.fields import NO, SPACES, are_numbers, are_ticks, filled, is_number
from cornered.formats.delimited.forms import is_form
from cornered.formats.delimited.heading import named_ends, sheet_of
from cornered.formats.delimited.sheet import Sheet, wanted_columns
from cornered.formats.text import BULLET, IN_KANA, SAMPLE, give, most
from cornered.formats.word_layout import SPELLED_OUT, named_columns

NO_BOARD = "this is no board: give a maze, an edge list, a matrix, a graph file, a word list or a row"
GRID = "this grid of numbers does not say what is open: write '.' for an open cell and '#' for a wall, or "
WIDEST_EDGE = 4  # An unnamed edge has two ends, and perhaps a weight and a time.

# Each of these matches a line, from its start.
BITS_ALONE = r"[01]{3,}$|[01]([\s,;]+)[01](\1[01])+$"  # 0110, or 0,1,1,0
NEIGHBOURS = r'\s*("[^"]*"|[^\s:,;]+) *:(\s|$)|\d+:[\d\s,]*$'  # ann: bob cy, or 1:2,3
WORD = rf"[^\s\d,;|:>-]+({IN_KANA}|$)|{BULLET}|{SPELLED_OUT}"  # a lone word, "- word", or 海,うみ
RUN_ON = r"[^\d,;\n]+([,;][^\d,;\n]+){2,}$"  # France, Egypt, Togo
SENTENCE = r"([^\W\d][^\s,;|]*,? +){3}[^\W\d]"  # four words in a row
# Only Vietnamese has these letters. Its words have spaces between their syllables, and so look like edges.
VIETNAMESE = "[ăđơư\u1ea0-\u1ef9]"


def is_matrix(sheet: Sheet) -> bool:
    """Tell whether the rows are named as the columns are, or named cells say only yes or no."""
    width, firsts = sheet.width_before_notes, sheet.column(0)
    names, cells = sheet.names[1:width], [cell for row in sheet.rows for cell in row[1:width]]
    has_names = not any(map(is_number, names)) and not are_ticks(names)
    may_be_edges = are_numbers(firsts) and not 2 < len(firsts) <= width
    is_ticked = any(cells) and are_ticks(cells) and not may_be_edges and (has_names or not sheet.names[0])
    return width > 2 and (is_ticked or (has_names and names[: SAMPLE - 1] == firsts))


def may_be_matrix(sheet: Sheet) -> bool:
    """Tell whether numbers are too many to a line for weighted edges, or make a square that ends in 0."""
    width, is_unnamed = filled(sheet.names), is_number(sheet.names[0])
    if width < 3 or not sheet.names[0] or not are_numbers(last := sheet.column(width - 1)):
        return False
    is_square = width - len(last) in (0, is_unnamed)  # A first line of numbers may be a row or a header.
    return (is_unnamed and width > WIDEST_EDGE) or (is_square and bool(re.fullmatch(NO, last[-1])))


def by_first_numbers(data: bytes, rows: list[list[int]]) -> str:
    """Return the one format that lines of whole numbers fit. The first is an edge, or counts the others."""
    is_even = len({*map(len, rows)}) == 1
    # Under `n m` no vertex is past n. Seeing that spares most long edge lists three more readings.
    if is_even and any(max(row[:2]) > rows[0][0] for row in rows[1:]):
        return "edges"
    found = ["edges"] * is_even + [name for name in ("counted", "metis", "row") if fits(name, data)]
    if len(found) > 1:
        raise ask(*found)
    return found[0] if found else "edges"


def is_word_list(lines: list[str], sheet: Sheet) -> bool:
    """Tell whether the lines hold words, though they may have several fields as edges do."""
    return bool(
        most(re.match(WORD, line) for line in lines)
        or re.match(RUN_ON, "\n".join(lines))
        or all(named_columns(sheet.names))  # words and their readings
        or (sheet.names[:-1] == [""] and are_numbers(sheet.column(0)))  # a data frame's one column
        or (sheet.separator == SPACES and re.search(VIETNAMESE, "".join(lines)))
    )


def detect(data: bytes, options: Mapping[str, object]) -> str:
    """Return the name of the file's format. An option that only one kind takes is a sign of that kind."""
    has_comments, wanted = options.get("comments") is not False, wanted_columns(options.get("columns"))
    records = text.board_lines(data, has_comments)
    lines = [line.text.decode(errors="replace").strip(' \t,;"') for line in records]
    if len(wanted) == 1 or not options.keys().isdisjoint(CHAIN):
        return "words"
    has_reach = "reach" in options or re.search(text.REACH_LINE, data[: text.HEAD])
    if has_reach and not re.search("[a-z]", lines[-1]):  # "reach" may be a word or a vertex, too.
        return "row"
    sheet = sheet_of(data, options.get("separator"), has_comments, wanted)
    if wanted:
        return "edges" if named_ends(sheet.names) or not is_form(sheet, wanted) else "choices"
    if lines[1:] and all(re.match(BITS_ALONE, line) for line in lines):
        raise InputError(GRID + give("format", "matrix", "edges"))
    fields = re.findall(r"[^\s,;\[\]]+", lines[0])
    items = fields if len(lines) == 1 and len(fields) > 2 else lines  # Two on a line are an edge.
    if most(is_number(item) and "," not in item for item in items):
        return "row"
    if most(re.match(NEIGHBOURS, line) for line in lines):
        return "neighbours"
    if is_matrix(sheet):
        return "matrix"
    if may_be_matrix(sheet):
        raise ask("edges", "matrix")
    if named_ends(sheet.names):
        return "edges"
    if is_form(sheet, wanted):
        return "choices"
    rows = [text.whole_numbers(line.text) for line in records]
    if all(rows) and sheet.separator.isspace() and "header" not in options:
        return by_first_numbers(data, rows)
    if is_word_list(lines, sheet):
        return "words"
    may_be_prose = sheet.separator == SPACES or lines[-1].endswith((".", "!", "?"))
    if may_be_prose and most(re.match(SENTENCE, line) for line in lines):
        raise InputError(f"{NO_BOARD}; or, for phrases, " + give("format", "words"))
    return "edges"
