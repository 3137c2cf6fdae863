"""Find the columns of choices in a table that a form exported."""

from __future__ import annotations

import re

from cornered.formats.catalogue import ask
from cornered.formats.delimited.fields import SPACES
from cornered.formats.delimited.sheet import Sheet, stated_columns

# A column of such a name, or under a question, may list several choices in each cell.
LISTING = r"(?i)choice|prefer|option|availab|\b(shifts|days|slots|times|projects|jobs|tasks)\b|\?"
# RANKED matches the name of a column that holds one choice: Choice 1, or 2nd preference.
RANK = r"(\d(st|nd|rd|th)?|first|second|third|fourth|fifth)"
RANKED = rf"(?i){RANK}[ _]*(choice|preference)|(choice|preference)[ _#.]*\d"
# A cell is split at the first of these, in this order, that it holds. The others stay as text.
BETWEEN_CHOICES = "\n;|,"


def choices_in(cell: str) -> list[str]:
    """Return the choices that a cell lists."""
    mark = next((mark for mark in BETWEEN_CHOICES if mark in cell), ",")
    return list(filter(None, map(str.strip, cell.split(mark))))


def has_lists(sheet: Sheet, at: int) -> bool:
    """Tell whether any cell of this column lists several choices."""
    return any(choices_in(cell) != [cell] for cell in sheet.column(at, True))


def choice_columns(sheet: Sheet) -> list[int]:
    """Return the columns whose names show choices: several numbered ones, or one that holds lists."""
    names = list(enumerate(sheet.names))
    ranked = [at for at, name in names if re.search(RANKED, name)]
    listing = [at for at, name in names if re.search(LISTING, name) and has_lists(sheet, at)]
    return ranked if len(ranked) > 1 else listing if len(listing) == 1 else []


def is_form(sheet: Sheet, wanted: list[str | int]) -> bool:
    """Tell whether the header names columns of choices, which must be the `wanted` ones if any are.

    Lists under another name are asked about where each person has one line, unless the people's names have
    commas too.
    """
    if sheet.separator == SPACES:
        return False
    stated, found = stated_columns(sheet, wanted)[0], choice_columns(sheet)
    if found and (not stated or stated[1:] == found):
        return True
    columns = stated or sheet.data_columns(False)
    is_each_once = len(columns) == 2 and len({*sheet.column(columns[0], True)}) > len(sheet.rows)
    if is_each_once and has_lists(sheet, columns[1]) and not has_lists(sheet, columns[0]):
        raise ask("edges", "choices")
    return False
