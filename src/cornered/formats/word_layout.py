"""Work out whether a list of words has a header, and which of its columns hold the words and readings."""

from __future__ import annotations

import re

from cornered.formats.catalogue import extension_of
from cornered.formats.delimited.fields import QUOTED
from cornered.formats.delimited.sheet import Sheet
from cornered.formats.text import Line, give, most

WORDS = {"word", "words", "name", "names", "単語"}  # These head a table's column of words.
READINGS = {"reading", "読み", "よみ", "pinyin"}  # These head its readings.
# Above a plain list, each of these may as well be a header as a word.
LIST_NAMES = (
    {"x", "term", "country", "countries", "city", "cities", "단어", "слово", "成语"} | WORDS | READINGS
)
DEFAULT_NAMES = ("0", '"0"', "V1", '"V1"', '"x"')  # pandas and R give these to a lone column.
TABLES = (".csv", ".tsv")  # Such a file has a header more often than not.
IDEOGRAPHS = "\u3400-\u9fff"
# This matches kana, and pinyin with a tone mark or with a tone's number between syllables.
SOUNDS = r"([\u0300-\u030c\u3041-\u30ffāáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|[a-z][1-5] ?[a-z])"
# This matches a line whose first field has kanji or hanzi, and whose other fields have only their sounds.
SPELLED_OUT = rf"(?>\S*[{IDEOGRAPHS}])(?=[^{IDEOGRAPHS}]*+$)[^\s,;|]*+[ \t,;|].*?{SOUNDS}"
# A first line that alone has one of these traits is unlike the rest. The last is that of a phrase.
TRAITS = (str.isascii, str.istitle, str.islower, str.isupper, lambda word: len(word.split()) > 2)


def may_be_header(words: list[str], file_name: str = "") -> bool:
    """Tell whether the first of these lines could name the others. A blank line is an empty word."""
    first, others = words[0], list(filter(None, words[1:]))
    is_name = first.endswith(":") or first.lower() in LIST_NAMES or extension_of(file_name) in TABLES
    is_unlike = any(has(first) and not any(map(has, others)) for has in TRAITS)
    stands_apart = re.fullmatch(r".+\n\n+(.+\n)+\n*", "\n".join([*words, ""]))  # It alone has a gap below.
    return bool(others and is_name) or bool(others[1:] and (is_unlike or stands_apart))


def named_columns(names: list[str]) -> list[list[int]]:
    """Return two lists: the columns that a header names as words, and those that it names as readings."""
    return [[at for at, name in enumerate(names) if name.lower() in usual] for usual in (WORDS, READINGS)]


def is_table(lines: list[Line]) -> bool:
    """Tell whether the lines have columns. A comma and a space may be in a phrase: "Portland, Oregon"."""
    rows = [re.sub(QUOTED, "q", line.text.decode(errors="replace")).strip(" \t,;") for line in lines]
    names = re.split(", *", "".join(rows[:1]))
    has_fields = most(re.search(r"\t|[,;|]\S|^q +q", row) or re.match(SPELLED_OUT, row) for row in rows)
    is_run_on = len(rows) == 1 and rows[0].count("\t") != 1
    return (len(names) > 1 and any(named_columns(names))) or (has_fields and not is_run_on)


def word_columns(sheet: Sheet, has_header: bool) -> list[int]:
    """Return the only column; or else that of the words and that of their readings, wherever they stand.

    Each is known by its name, or as kanji or hanzi and the kana or pinyin that spell them out.
    """
    cells = {at: sheet.column(at, not has_header) for at in sheet.data_columns(has_header)}
    if len(cells) == 1:
        return [*cells]
    words, readings = named_columns(sheet.names if has_header else [])
    kanji = [at for at in cells if re.search(f"[{IDEOGRAPHS}]", "".join(cells[at]))]
    words = words or kanji or [at for at in cells if at not in readings]
    if kanji and not readings:
        readings = [at for at in cells if at not in kanji and re.search(SOUNDS, "\n".join(cells[at]))]
    if len(words) == len(readings) == 1:
        return words + readings
    both, one = give("columns", shape="A B"), give("columns", shape="A")
    raise sheet.fault("there are several columns here: " + both + " for words and readings, or " + one)
