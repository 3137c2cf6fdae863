"""Work out which two columns of a table hold the ends of its edges."""

from __future__ import annotations

import re

from cornered.formats.delimited.fields import BITS, SPACES, are_numbers, counts_from, is_number, listed
from cornered.formats.delimited.heading import named_ends
from cornered.formats.delimited.sheet import Sheet
from cornered.formats.text import give, most

OF_THE_EDGE = (
    r"(?i)(edge|link|row)([ _.-]?(id|no|number))?|index|no\.?|year|date(time)?|time(stamp)?"
    r"|weight|cost|distance|length|capacity|count|value|score"
)


def type_of(fields: list[str]) -> type:
    is_whole = all(re.fullmatch(r"-?\d+(e\+\d+)?", field) for field in fields)
    return int if is_whole else float if are_numbers(fields) else str


def has_rival(sheet: Sheet, columns: list[int], has_header: bool) -> bool:
    """Whether a later column could be an end as well as one of the first two."""
    one, other, *later = (sheet.column(at, not has_header) for at in columns)
    ends, others = {type_of(one), type_of(other)}, [type_of(fields) for fields in later if fields]
    if ends == {str} and {*one} & {*other}:
        return any({*one, *other} & {*fields} for fields in later)
    if has_header or ends != {int}:
        return float in ends or bool(ends & {*others}) or others.count(str) > 1
    # Without a header a third number is a weight, unless the first column only numbers the lines.
    is_typed = sheet.separator == SPACES and b'"' not in sheet.first.text and {*other}.isdisjoint(later[0])
    is_counted = counts_from(0, one) or (counts_from(1, one) and len(one) > 1 and not is_typed)
    return is_counted and others[:1] in ([int], [str]) and not sheet.is_commented


def end_columns(sheet: Sheet, has_header: bool) -> list[int]:
    """Those named as a pair; or else the first two, if no other could stand in for one."""
    names, columns, named = sheet.names, sheet.data_columns(has_header), []
    if has_header:
        named = named_ends(names) or [names.index(name) for name in "uv" if {"u", "v"} <= {*names}]
        if len(columns) < 2:
            raise sheet.fault("this line does not have two fields: for a list of words, give --format words")
        kept = [at for at in columns if not re.fullmatch(OF_THE_EDGE, names[at])]
        columns = kept if len(kept) > 1 else columns
    ends, is_wide = named or columns[:2], len(columns) > 2
    is_grid = most(is_number(cell) or cell in ("Y", "N", "") for row in sheet.rows for cell in row[1:])
    are_bits = len(sheet.rows) > 2 and {cell for at in ends for cell in sheet.column(at)} <= BITS - {"x"}
    if named:  # In "worker,shift,from,to" and "name,phone1,phone2", the pair may be no ends.
        before = sum(at < min(named) and names[at].lower() != "id" for at in columns)
        is_open = before >= (1 if names[named[0]][:-1] == names[named[1]][:-1] != "" else 2)
    else:
        has_row_names = has_header and is_grid and not names[0] and type_of(sheet.column(0)) is str
        is_open = has_row_names or (is_wide and has_rival(sheet, columns, has_header))
    if is_open or (is_wide and are_bits):
        cause = f"the ends could be any two of {listed(names)}: {give('columns', 'A B, by name or number')}"
        raise sheet.fault(cause + ", or give --format matrix" * is_grid)
    return ends if len(ends) > 1 else [0, 1]
