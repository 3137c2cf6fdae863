"""The lines of a table that could be read in two ways, and the question to ask of each."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cornered.formats.delimited.fields import SPACES, counts_from, fields_of, filled, is_number
from cornered.formats.delimited.heading import named_ends
from cornered.formats.delimited.sheet import Sheet
from cornered.formats.text import fault_at, give

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def check_comments(sheet: Sheet) -> None:
    """Among text labels, a comment that has the shape of the other lines may be one of them."""
    if not any(mark in sheet.data for mark in (b"#", b"%", b"//")):
        return
    for found in re.finditer(rb"(?<![^\r\n])[ \t]*+(?:[#%]++|//)([^\r\n]*)", sheet.data):
        row, is_below = fields_of(found[0], sheet.separator), found.start() > sheet.first.start
        is_label = found[1][:1].strip() or (is_below and sheet.separator != SPACES)
        is_row = filled(row) > 1 and len(row) - len(sheet.names) in (0, -(len(row) > 2))
        if is_label and is_row and not named_ends(fields_of(found[1], sheet.separator)):
            cause = f"this line could be a comment or data: {give('comments')}"
            raise fault_at(sheet.data, found.start(), cause)


def may_be_edge(sheet: Sheet, names: tuple[str, str], labels: Sequence[str]) -> bool:
    """Whether a header's names are vertices too, or are spelled as they are: node1 node2, above node3."""
    stem = names[0][:-1] if names[0][:-1] == names[1][:-1] else ""
    is_alike = bool(stem) and any(field[:-1] == stem for row in sheet.rows for field in row)
    return is_alike or any(name in labels for name in names)


def may_be_header(sheet: Sheet, ends: NDArray[np.int32]) -> bool:
    """Whether nothing shows that a first line without a header's marks is an edge."""
    names, tails, heads = [name for name in sheet.names if name], ends[2::2], ends[3::2]
    is_default = counts_from(0, names) and not sheet.is_commented  # pandas' names, or an edge from 0 to 1
    if not len(tails) or b"{" in sheet.first.text or (any(map(is_number, names)) and not is_default):
        return False
    if is_default and sheet.separator != SPACES:
        return not ((tails == ends[0]) & (heads == ends[1])).any()
    return ends[0] != ends[1] and ends[0] not in ends[2:] and ends[1] not in ends[2:]
