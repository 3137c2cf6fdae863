"""A word chain's words: one a line, or in a column of a table, perhaps beside their readings."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator

from cornered.boards.words import WordChain
from cornered.boards.words.links import Link
from cornered.core.streams.printing import plural
from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.delimited.fields import QUOTED, fields_of, filled, listed
from cornered.formats.delimited.heading import is_marked_header, sheet_of
from cornered.formats.delimited.sheet import Sheet, stated_columns, wanted_columns
from cornered.formats.text import (
    BULLET,
    SAMPLE,
    decoded,
    fault_at,
    first_records,
    give,
    item_of,
    most,
    quoted,
    records,
)
from cornered.formats.word_layout import COLUMN_NAMES, IN_KANA, is_table, may_be_title, word_columns

COMMAS = ",;\t\u3001\uff0c"  # with those of Japanese and Chinese


def listed_words(data: bytes, account: Account, header: bool | None) -> list[str]:
    """From one word a line, or words that run on between commas. A line without one gives ""."""
    lines = decoded(data).splitlines()
    words = list(map(item_of, lines)) if any(mark in data for mark in b'#",;') else lines
    top = next((at for at, word in enumerate(words) if word.strip()), None)
    if top is None:
        return []
    sample = [word.strip() for word in words[top : top + SAMPLE]]
    marked = [bool(re.match(BULLET, word)) for word in sample if word]
    has_bullets = all(marked[1:]) and any(marked)
    if header is None:
        header = sample[0] in ("0", "V1") or (has_bullets and not marked[0])  # as pandas and R name a column
        if not header and not has_bullets and may_be_title(sample):
            raise InputError(f"this line could be a header or a word: {give('header')}", line=top + 1)
    if header:
        account.note(f"skipped the header {sample[0][:60]!r}")
        words[top] = ""
    if has_bullets:
        account.note("dropped the bullets or numbers")
        words = [re.sub(BULLET, "", word.strip()) for word in words]
    body = [line for line, word in zip(lines, words[: top + SAMPLE], strict=False) if word.strip()]
    commas = [len(re.findall(rf"[{COMMAS}] *[^\s,;]", re.sub(QUOTED, "q", line.strip()))) for line in body]
    if most(commas) and (len(commas) == 1 or max(commas) > 1):
        account.note("split at commas")
        rows = (fields_of(re.sub(f"[{COMMAS}]", ",", word).encode(), ",") for word in words)
        return [word for row in rows for word in row]
    if most(commas):
        account.caution("each line is one word, commas and all: for a column of them, give --column A")
    return words


def readings_of(rows: Iterable[list[str]], account: Account) -> dict[str, str]:
    readings: dict[str, str] = {}
    if twice := [word for word, reading in rows if readings.setdefault(word, reading) != reading]:
        account.caution(f"kept only the first reading of {twice[0]!r:.30} ({len({*twice}):,} in all)")
    return readings


def with_readings(words: list[str], account: Account) -> Collection[str]:
    """As a mapping, if kana follow some words in brackets or after a wide space."""
    if (joined := "\n".join(words)).isascii() or not re.search(rf"\S{IN_KANA}", joined, re.M):
        return words
    account.note("readings follow the words")
    parts = (re.split(rf"(?<=\S){IN_KANA}", word.strip()) for word in words if word.strip())
    return readings_of(([*each, ""][:2] for each in parts), account)


def table_rows(sheet: Sheet, has_header: bool, columns: list[int]) -> Iterator[list[str]]:
    for line in records(sheet.data, sheet.first.stop if has_header else sheet.first.start):
        fields = fields_of(line.text, sheet.separator)
        row = [fields[at] if at < len(fields) else "" for at in columns]
        if not row[0] or filled(fields) > len(sheet.names):
            raise fault_at(sheet.data, line.start, "this line has no word, or more fields than the first")
        yield row


def table_words(
    sheet: Sheet, account: Account, header: bool | None, wanted: list[str | int]
) -> Collection[str]:
    """The words; with two columns, as a mapping to their readings."""
    stated, is_named = stated_columns(sheet, wanted)
    if len(stated) > 2:
        raise InputError("a word list has one column of words, and perhaps one of readings")
    is_usual = any(name.lower() in COLUMN_NAMES for name in sheet.names)
    is_marked = is_usual or is_marked_header(sheet) or (not sheet.names[0] and bool(sheet.column(0)))
    has_header = is_named or (is_marked if header is None else header)
    columns = stated or word_columns(sheet, has_header)
    if header is None and not has_header and may_be_title(sheet.column(columns[0], True) or [""]):
        raise sheet.header_question("a word")
    account.note(f"header {listed([sheet.names[at] for at in columns])}" if has_header else "no header")
    account.note(f"words in column {' and readings in '.join(str(at + 1) for at in columns)}")
    account.skip_titles(line.text for line in sheet.titles)
    rows = table_rows(sheet, has_header, columns)
    return [word for (word,) in rows] if len(columns) == 1 else readings_of(rows, account)


def read(
    data: bytes,
    account: Account,
    link: str | Link = "letters",
    header: bool | None = None,
    columns: object = None,
    separator: object = None,
) -> WordChain:
    if (wanted := wanted_columns(columns)) or separator is not None or is_table(first_records(data)):
        decoded(data)  # This names the line of a byte that is not UTF-8.
        words = table_words(sheet_of(data, separator, wanted=wanted), account, header, wanted)
    else:
        words = with_readings(listed_words(data, account, header), account)
    try:
        chain = WordChain(words, link)
    except InputError as error:
        word = next((word.strip() for word in words if f"word {word.strip()!r}:" in error.cause), None)
        found = word and re.search(rb'(?<![^\s,;"])%s(?![^\s,;"])' % re.escape(word.encode()), data)
        raise (fault_at(data, found.start(), error.cause) if found else error) from None
    if not chain.words:
        raise InputError("there are no words here")
    if repeats := len(words) > len(chain.words) and sum(map(bool, map(str.strip, words))) - len(chain.words):
        account.note(f"merged {plural(repeats, 'repeated word')}")
    return chain


def line_of(word: str) -> str:
    return quoted(word) if re.search(f'[{COMMAS}"]', word) else word


def write(chain: WordChain) -> bytes:
    data = "".join(f"{line_of(word)}\n" for word in chain.words).encode(errors="replace")
    again = read(data, Account())
    if (again.words, again.links) != (chain.words, chain.links):
        raise InputError("it would lose the linking rule, or the spelling of a word")
    return data
