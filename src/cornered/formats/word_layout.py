"""Work out whether a list of words has a title, and which of its columns hold the words and readings."""

from __future__ import annotations

import re

from cornered.formats.delimited.fields import QUOTED, counts_from
from cornered.formats.delimited.sheet import Sheet
from cornered.formats.text import Line, give

READINGS = {"reading", "読み", "よみ", "pinyin"}
COLUMN_NAMES = ("word", "words", "name", "names", "単語", *READINGS)
IN_KANA = r"(?: ?[(\uff08]|\u3000)([\u3041-\u30ff]+)[)\uff09]?$"  # a reading that follows its word
IDEOGRAPHS = "\u3400-\u9fff"
# A comma and a space may stand in a phrase, as in "Portland, Oregon". A quoted field counts as "q".
TWO_FIELDS = rf"\t|[,;|]\S|^q +q|^(?=\S*[{IDEOGRAPHS}])\S++ [^{IDEOGRAPHS}]+$"
SPELLED_OUT = rf"(?=[^\0]*[{IDEOGRAPHS}])[^\0]*+\0(?=.*[^\W\d])[^\0{IDEOGRAPHS}]*"  # of two columns


def may_be_title(words: list[str]) -> bool:
    """Whether the first word is unlike the rest, or stands apart from them. A blank line is an empty word."""
    first, others = words[0], list(filter(None, words[1:]))
    is_apart = len(others) > 1 and not words[1] and all(words[words.index(others[0], 1) :][: len(others)])
    traits = (str.isascii, str.islower, str.isupper, str.istitle, lambda word: len(word.split()) > 2)
    is_unlike = any(has(first) and not any(map(has, others)) for has in traits)
    return len(others) > 1 and (is_apart or is_unlike or first[-1:] == ":" or first.lower() in COLUMN_NAMES)


def is_table(lines: list[Line]) -> bool:
    rows = [re.sub(QUOTED, "q", line.text.decode(errors="replace")).strip(" \t,;") for line in lines]
    names = "".join(rows[:1]).lower().split(",")
    is_named = len(names) > 1 and any(name.strip() in COLUMN_NAMES for name in names)
    return is_named or 2 * sum(bool(re.search(TWO_FIELDS, row)) for row in rows) >= len(rows) > 1


def word_columns(sheet: Sheet, has_header: bool) -> list[int]:
    """The one column of words; or that and their readings, which are so named or spell out its ideographs."""
    columns = sheet.data_columns(has_header)
    if len(columns) > 1 and counts_from(1, sheet.column(columns[0], not has_header)):
        del columns[0]
    named = [at for at in columns if has_header and sheet.names[at].lower() in READINGS]
    texts = "\0".join("".join(sheet.column(at, not has_header)) for at in columns)
    if len(columns) == 1 or (named and len(columns) == 2) or re.fullmatch(SPELLED_OUT, texts):
        return sorted(columns, key=named.count)
    advice = give("columns", "A B for words and readings, or --column A for words")
    raise sheet.fault(f"there are several columns here: {advice}")
