"""Work out a table's separator, titles and header, by the rules of docs/formats.md and in their order."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cornered.formats.delimited import fields
from cornered.formats.delimited.fields import SPACES, are_numbers, counts_from, filled, is_number
from cornered.formats.delimited.sheet import Sheet
from cornered.formats.text import MOST_TITLES, Line, board_lines, fault_at, give, yes_or_no

# TAIL and HEAD match the usual names of an edge's two ends, such as source_id and target_id.
NUMBERED, SUFFIX = r"(node|vertex|user)[ _]?", r"([ _.-]?(node|id|name))*"
TAIL = rf"(?i)(u|{NUMBERED}1|source|src|from|origin|sender|follower){SUFFIX}"
HEAD = rf"(?i)(v|{NUMBERED}2|target|tgt|to|dst|dest|destination|receiver|recipient|followee){SUFFIX}"
# KIND matches the name of a kind of thing, which either end may be: worker, Job name, shop_id or V1.
ROLE = "tail|head|start|end|parent|child|node|vertex|name|user|item|person|friend|winner|loser|worker|shift"
WORK = "employee|job|task|student|project|reviewer|paper"
KIND = rf"(?i)({ROLE}|{WORK})s?([ _.]?name)?|.+([ _.]i|(?-i:[a-z]I))d|[VX][12]"
# Spaces separate such a line, though it has a comma: "a b 0,5" or "a b # one, two".
SPACED = rf"\s*[^\s,;|]+ +[^\s,;|]+ +({fields.NUMBER}(?!\S)|[#%])"
VARYING = r"(?<=\D)\d+$|^[a-z]$"  # Apart from this, node1 is spelled as node7 is, and u as w is.
# A line that begins with a comment's mark, and has no blank after the mark, could be data: "#c,a".
TIGHT_COMMENT = rb"(?<![^\r\n])[ \t]*+(?:[#%]++|//)(\S[^\r\n]*)"


def separator_of(data: bytes, lines: list[Line]) -> str:
    """Return the separator that the most lines have outside quotes, if over half do; or else SPACES."""
    texts = [re.sub(fields.QUOTED, "q", line.text.decode(errors="replace")) for line in lines]
    if any(re.match(r"(?s)(?=[\d\s]*+$).*?\d ++\d", text) for text in texts):
        return SPACES  # Lists of bare numbers often mix tabs and spaces, and SPACES takes both.
    texts = [fields.cut_dictionary(text, "") for text in texts if not re.match(SPACED, text)]
    counts = {each: sum(each in text for text in texts) for each in "\t;|,"}
    found = [each for each in counts if counts[each] == max(counts.values()) > len(lines) / 2]
    if len(found) > 1 and "\t" not in found:  # A tab wins a tie, as labels seldom hold one.
        cause = f"{found[0]!r} or {found[1]!r} could separate the fields: " + give("separator", *found)
        raise fault_at(data, lines[-1].start, cause)
    return found[0] if found else SPACES


def named_ends(names: list[str]) -> list[int]:
    """Return the columns that are named as an edge's tail and its head, or [] unless both are."""
    tails, heads = ([at for at, name in enumerate(names) if re.fullmatch(end, name)] for end in (TAIL, HEAD))
    return [tails[0], heads[0]] if tails and heads else []


def is_title(sheet: Sheet) -> bool:
    """Tell whether the first line lacks the shape of those below, and cannot be a mistyped one of them."""
    width, words = filled(sheet.names), [sheet.names[0], *re.split("[,;:>-]", sheet.names[0])]
    if not sheet.rows or width == filled(sheet.rows[-1]) or is_number(words[0]) or sheet.labels & {*words}:
        return False
    is_phrase = sheet.separator == SPACES and (width > 3 or are_numbers(sheet.rows[-1]))
    return width == 1 or bool(named_ends(sheet.rows[0])) or (is_phrase and not sheet.is_first_short)


def sheet_of(
    data: bytes, separator: object = None, comments: bool | None = None, wanted: Sequence[object] = ()
) -> Sheet:
    """Return the top of the table, split into fields. R and pandas write no name above the rows' names."""
    lines = board_lines(data, comments)
    separator = separator_of(data, lines) if separator is None else fields.separator_named(separator)
    rows = [fields.fields_of(line.text, separator) for line in lines]
    for top, line in enumerate(lines[: MOST_TITLES + 1]):
        sheet = Sheet(data, separator, titles=lines[:top], first=line, names=rows[top], rows=rows[top + 1 :])
        is_set_off = line.text.startswith((b" ", b'"')) and not is_number(sheet.names[0].lstrip("0"))
        is_known = named_ends(sheet.names) or {*sheet.names} & {*wanted} or sheet.names == sheet.column(0)
        if sheet.is_first_short and (is_set_off or is_known):
            return sheet._replace(names=["", *sheet.names])
        if not is_title(sheet):
            break
    return sheet


def is_marked_header(sheet: Sheet) -> bool:
    """Tell whether the first line has an empty corner or usual names, or is of another type than the rest."""
    names = {at: name for at, name in enumerate(sheet.names) if name and name.lower() not in fields.MISSING}
    numbers = [*filter(is_number, names.values())]
    if numbers and not counts_from(0, [*names.values()]):  # pandas names columns 0, 1 and so on.
        return False
    has_corner = not sheet.names[0] and bool(sheet.column(0))
    are_kinds = all(re.fullmatch(KIND, name) for name in sheet.names[:2])
    is_unlike = any({*map(is_number, sheet.column(at))} == {not is_number(names[at])} for at in names)
    return has_corner or are_kinds or is_unlike or bool(named_ends(sheet.names))


def is_in_doubt(sheet: Sheet, has_header: bool, recurs: bool) -> bool:
    """Tell whether the first line has the signs of both a header and an edge, or of neither.

    `has_header` is what `is_marked_header` found, and `recurs` says that one of its ends is a vertex below.
    """
    if has_header:
        shape, *shapes = (re.sub(VARYING, "#", each) for each in [sheet.names[1], *sheet.labels])
        return recurs or ("#" in shape and shape in shapes)
    if counts_from(0, sheet.names[: filled(sheet.names)]) and sheet.separator != SPACES:
        return not sheet.is_commented  # These are pandas' names, or an edge from 0 to 1.
    return bool(sheet.rows) and not recurs and not any(map(is_number, sheet.names))


def check_comments(sheet: Sheet) -> None:
    """Ask about a comment that has as many fields as the table, for a label may begin with its mark."""
    if not any(mark in sheet.data for mark in (b"#", b"%", b"//")):
        return  # This is far quicker than the pattern, on a long file.
    for found in re.finditer(TIGHT_COMMENT, sheet.data):
        row = fields.fields_of(found[1], sheet.separator)
        if 1 < filled(row) <= len(sheet.names) and not named_ends(row):
            cause = "this could be a comment or data: " + yes_or_no("comments")
            raise fault_at(sheet.data, found.start(), cause)
