"""Work out a table's separator, and which of its lines are titles, comments or a header."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from cornered.formats.delimited import fields
from cornered.formats.delimited.fields import SPACES, are_numbers, counts_from, filled, is_number
from cornered.formats.delimited.sheet import Sheet
from cornered.formats.text import MOST_TITLES, Line, board_lines, fault_at, give, most

# The names of a tail and a head, and two names that differ only in their ends, as V1 and V2 do.
TAIL = r"(?i)(source|src|from|origin|sender|follower)([ _.]?node)?([ _.-]?(id|name))?"
HEAD = r"(?i)(target|tgt|to|dst|dest(ination)?|receiver|recipient|followee)([ _.]?node)?([ _.-]?(id|name))?"
TWINS = r"([VX]|\D{3,})(0\n\1(?:1)|1\n\1(?:2)|A\n\1B|(?<=[ _.-])a\n\1b)"
ROLE = "tail|head|start|end|parent|child|node|vertex|name|user|item|person|friend|winner|loser|worker|shift"
KIND = (
    rf"(?i)({ROLE}|employee|job|task|student|project|reviewer|paper)s?([ _.]?name)?|.+([ _.]i|(?-i:[a-z]I))d"
)
SPACED_EDGE = rf"^(\s*[^\s,;|]+ +[^\s,;|]+) +({fields.NUMBER}(?!\S)|[#%]).*"  # as "a b 0,5" is


def separator_of(data: bytes, lines: list[Line]) -> str:
    """The one that most lines have, outside quotes and remarks."""
    texts = [re.sub(fields.QUOTED, "q", line.text.decode(errors="replace")) for line in lines] or [""]
    texts = [re.sub(SPACED_EDGE, r"\1 0", fields.cut_dictionary(text, "")).strip(" ") for text in texts]
    is_spaced = len({text.count(" ") for text in texts[-3:]}) == 1 and bool(re.search(r"[^,;] ", texts[-1]))
    found = [each for each in "\t;|," if most(each in text for text in texts)]
    is_rare = not found and all(" " in text for text in texts)
    found = found or [each for each in "\t;|," if each in texts[-1] and not (is_spaced and texts[2:])]
    if "\t" in found:
        phrases = [each for text in texts if "\t" in text for each in text.split("\t") if " " in each]
        is_even = len({text.count("\t") for text in texts[1:]}) < 2 and not phrases
        return "\t" if is_even or not all(map(is_number, " ".join(phrases).split())) else SPACES
    if len(found) > 1 and not re.search(r"(?<!\d),\S|,[^\d\s]", " ".join(texts)):
        found = [each for each in found if each != ","]  # Its commas are those of decimals or of phrases.
    found += [SPACES] * ((is_spaced or is_rare) and any(each not in text for each in found for text in texts))
    if len(found) > 1:
        cause = f"{found[0]!r} or {found[1]!r} could separate the fields: {give('separator', 'SEP')}"
        raise fault_at(data, lines[-1].start, cause)
    return found[0] if found else SPACES


def named_ends(names: list[str]) -> list[int]:
    """The two columns that are named as a pair, if any are."""
    tails, heads = ([at for at, name in enumerate(names) if re.fullmatch(end, name)] for end in (TAIL, HEAD))
    twins = [at for at, pair in enumerate(pairwise(names)) if re.fullmatch(TWINS, "\n".join(pair))]
    return [tails[0], heads[0]] if tails and heads else [twins[0], twins[0] + 1] if twins else []


def is_marked_header(sheet: Sheet) -> bool:
    """By an empty corner, by its names, or by standing above fields of another type or spelling."""
    names = {at: name for at, name in enumerate(sheet.names) if name and name.lower() not in fields.MISSING}
    numbers = [*filter(is_number, names.values())]  # pandas names columns 0, 1, ...
    if "{}" in sheet.names or (numbers and not (numbers[1:] and counts_from(0, numbers))):
        return False
    if named_ends(sheet.names) or (not sheet.names[0] and len(names) > 1 and sheet.column(0)):
        return True
    top, labels = sheet.names[:2], sheet.column(0) + sheet.column(1)
    are_proper = all(map(str.istitle, labels)) and all(map(str.islower, names.values()))
    are_codes = all(re.search(r"\d", each) for each in labels) and not re.search(r"\d|^[A-Z]+$", "".join(top))
    is_unlike = any({*map(is_number, sheet.column(at))} == {not is_number(names[at])} for at in names)
    are_kinds = len(top) > 1 and all(re.fullmatch(KIND, name) and name not in labels for name in top)
    return is_unlike or are_kinds or (len(sheet.rows) > 2 and (are_proper or are_codes))


def may_be_data(row: list[str], rows: list[list[str]]) -> bool:
    """Whether a line that is out of shape begins with a number, or is short and names a vertex of `rows`."""
    labels, first = {field for below in rows for field in below[:2] if field}, next(filter(None, row), "")
    words = re.findall(r"[^\s,;:>-]+", " ".join(row))
    named = [*labels.intersection(words[:1] + words[-1:])] if 2 <= len(words) <= 3 else []
    return first in labels or is_number(first) or (bool(named) and are_numbers(words) == are_numbers(named))


def lacks_row_names(sheet: Sheet, last: Line, is_stated: bool) -> bool:
    """R and pandas may give the column of row names no field in the header."""
    row, firsts, opening = sheet.names, sheet.column(0), sheet.first.text[:1]
    if sheet.separator.encode() == opening == last.text[-1:] == b" " != last.text[:1] and len(row) > 2:
        raise sheet.fault("the blanks at the ends of lines may be empty fields: separate with tabs or commas")
    if filled(row) < 2 or {*map(len, sheet.rows)} != {len(row) + 1} or len({*firsts}) < len(sheet.rows):
        return False
    if row == firsts or opening == b" " or opening == last.text[:1] == b'"':
        return row == firsts or counts_from(0, row) or not any(map(is_number, row))
    if may_be_data(row, sheet.rows) or named_ends(sheet.rows[0]):
        return False
    if is_stated or (counts_from(1, firsts) and (sheet.separator != SPACES or named_ends(row))):
        return True
    raise sheet.fault(f"the lines below have one more field: {give('columns', 'A B')}")


def is_title(sheet: Sheet, wanted: Sequence[object]) -> bool:
    """A title stands above a header or lacks the shape of the lines, and cannot be one of them mistyped."""
    row, below = sheet.names, sheet.rows
    if not below or may_be_data(row, below) or any(name in row for name in wanted):
        return False
    for each in below[:MOST_TITLES]:
        is_apart = each.count("") != row.count("") or len(each) != len(row) or are_numbers(below[-1])
        is_header = any(name in each for name in wanted) or (is_apart and named_ends(each))
        if is_header and not any(map(is_number, each)):
            return True
    if sheet.separator != SPACES:
        return filled(row) < 2 <= filled(below[-1])
    is_edge = len(row) in (2, 3) and all(map(is_number, row[2:])) and not are_numbers(below[-1])
    return not is_edge and len(row) != Counter(map(len, reversed(below))).most_common(1)[0][0]


def sheet_of(
    data: bytes, separator: object = None, comments: bool | None = None, wanted: Sequence[object] = ()
) -> Sheet:
    lines = board_lines(data, comments)
    separator = separator_of(data, lines) if separator is None else fields.separator_named(separator)
    rows = [fields.fields_of(line.text, separator) for line in lines]
    for top, line in enumerate(lines[: MOST_TITLES + 1]):
        sheet = Sheet(data, separator, lines[:top], line, rows[top], rows[top + 1 :])
        if lacks_row_names(sheet, lines[-1], bool(wanted)):
            return sheet._replace(names=["", *sheet.names])
        if not is_title(sheet, wanted):
            break
    return sheet


def check_comments(sheet: Sheet) -> None:
    """Among text labels, a comment that has the shape of the other lines may be one of them."""
    data = sheet.data if any(mark in sheet.data for mark in (b"#", b"%", b"//")) else b""
    for found in re.finditer(rb"(?<![^\r\n])[ \t]*+(?:[#%]++|//)([^\r\n]*)", data):
        row, is_below = fields.fields_of(found[0], sheet.separator), found.start() > sheet.first.start
        is_label = found[1][:1].strip() or (is_below and sheet.separator != SPACES)
        is_row = filled(row) > 1 and len(row) - len(sheet.names) in (0, -(len(row) > 2))
        if is_label and is_row and not named_ends(fields.fields_of(found[1], sheet.separator)):
            raise fault_at(sheet.data, found.start(), f"this could be a comment or data: {give('comments')}")


def is_in_doubt(sheet: Sheet, has_header: bool, names: tuple[str, str], words: Any, ends: Any) -> bool:
    """Whether a header's names are spelled as vertices are, or nothing shows that a first edge is one."""
    stem, row = names[0][:-1] if names[0][:-1] == names[1][:-1] else "", [*filter(None, sheet.names)]
    if has_header:  # as node1 node2 is, above node3
        stems = {field[:-1] for below in sheet.rows for field in below if field[:-1]}
        return stem in stems or any(name in words for name in names)
    is_default = counts_from(0, row) and not sheet.is_commented  # pandas' names, or an edge from 0 to 1
    if len(ends) < 4 or b"{" in sheet.first.text or (any(map(is_number, row)) and not is_default):
        return False
    if is_default and sheet.separator != SPACES:
        return not ((ends[2::2] == ends[0]) & (ends[3::2] == ends[1])).any()
    shapes = {re.sub(r"\d+", "0", "\n".join(each[:2])) for each in [sheet.names, *sheet.rows]}
    is_alike = bool(words) and len(shapes) == 1 and not stem  # as w1 j1 is, above w2 j2
    return not is_alike and bool(ends[0] != ends[1]) and ends[0] not in ends[2:] and ends[1] not in ends[2:]
