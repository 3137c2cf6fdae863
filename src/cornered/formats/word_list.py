"""A word chain's words: one a line, or in a column of a table, perhaps beside their readings."""

from __future__ import annotations

import re

from cornered.boards.words import WordChain
from cornered.boards.words.links import Link
from cornered.core.streams.printing import plural
from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.delimited.fields import QUOTED, SPACES, counts_from, fields_of, listed
from cornered.formats.delimited.heading import is_marked_header, sheet_of
from cornered.formats.delimited.sheet import Sheet, stated_columns, wanted_columns
from cornered.formats.text import (
    BULLET,
    SAMPLE,
    Line,
    decoded,
    fault_at,
    first_records,
    item_of,
    quoted,
    records,
)

COLUMN_NAMES = ("word", "words", "name", "names")
IDEOGRAPH = "[\u3400-\u9fff]"


def is_title(words: list[str]) -> bool:
    """Whether the first word is unlike the rest, or stands apart from them. Blank lines are empty words."""
    top, *below = (at for at, word in enumerate(words) if word)
    first, others = words[top], [words[at] for at in below]
    if len(below) < 2:
        return False
    is_set_apart = below[0] > top + 1 and below[-1] - below[0] + 1 == len(below)
    is_lone_phrase = len(first.split()) > 2 and not any(" " in word for word in others)
    is_odd_case = (first.islower() or first.isupper()) and all(word.istitle() for word in others)
    return (
        is_set_apart or is_lone_phrase or is_odd_case or first.endswith(":") or first.lower() in COLUMN_NAMES
    )


def listed_words(data: bytes, account: Account, lines: list[Line], header: bool | None) -> list[str]:
    """From one word a line, or words that run on between commas."""
    words = decoded(data).splitlines()
    if any(mark in data for mark in b'#",;'):
        words = list(map(item_of, words))
    top = next((at for at, word in enumerate(words) if word.strip()), None)
    if top is None:
        raise InputError("there are no words here")
    sample = [word.strip() for word in words[top : top + SAMPLE]]
    marked = [bool(re.match(BULLET, word)) for word in sample if word]
    has_bullets = all(marked[1:]) and any(marked)
    if header is None:
        header = sample[0] in ("0", "V1") or (has_bullets and not marked[0]) or None
    if header is None and is_title(sample):
        raise Sheet(data, SPACES, [], lines[0], [], []).header_question("a word")
    if header:
        account.note(f"skipped the header {sample[0][:60]!r}")
        words[top] = ""
    if has_bullets:
        account.note("dropped the bullets or numbers")
        words = [re.sub(BULLET, "", word.strip()) for word in words]
    body = lines[bool(header) :]
    commas = [len(re.findall(rb"[,;\t] *[^\s,;]", re.sub(QUOTED.encode(), b"q", line.text))) for line in body]
    if (len(body) == 1 and commas[0]) or (max(commas, default=0) > 1 and 2 * commas.count(0) < len(body)):
        account.note("split at commas")
        rows = (fields_of(re.sub(r"[;\t]", ",", word).encode(), ",") for word in words)
        return [word for row in rows for word in row]
    return words


def is_table(lines: list[Line]) -> bool:
    """A comma and a space may stand in a phrase, as in "Portland, Oregon"."""
    rows = [re.sub(QUOTED, "q", line.text.decode(errors="replace")).strip(" \t,;") for line in lines]
    divided = [
        row for row in rows if re.search(rf"\t|[,;|]\S|^q +q|{IDEOGRAPH}\S* +[^\s\u3400-\u9fff]+$", row)
    ]
    return len(rows) > 1 and 2 * len(divided) >= len(rows) and bool(divided)


def word_columns(sheet: Sheet, has_header: bool) -> list[int]:
    """The one column of words, or that and their readings: so named, or spelling out its ideographs."""
    columns = sheet.data_columns(has_header)
    if len(columns) > 1 and counts_from(1, sheet.column(columns[0], not has_header)):
        del columns[0]
    texts = ["".join(sheet.column(at)) for at in columns]
    if len(columns) == 2:
        is_spelled = (
            re.search(IDEOGRAPH, texts[0])
            and not re.search(IDEOGRAPH, texts[1])
            and re.search(r"[^\W\d]", texts[1])
        )
        if is_spelled or (has_header and sheet.names[columns[1]].lower() == "reading"):
            return columns
    if len(columns) != 1:
        cause = "give --column A for the words, or --columns A B for words and readings (columns=)"
        raise sheet.fault(f"there are several columns here: {cause}")
    return columns


def table_words(
    data: bytes, account: Account, header: bool | None, columns: object, separator: object
) -> list[str] | dict[str, str]:
    decoded(data)  # This names the line of a byte that is not UTF-8.
    wanted = wanted_columns(columns)
    sheet = sheet_of(data, separator, wanted=wanted)
    chosen, is_named = stated_columns(sheet, wanted)
    if header is None:
        is_usual = not {name.lower() for name in sheet.names}.isdisjoint((*COLUMN_NAMES, "reading"))
        header = is_usual or is_marked_header(sheet) or (not sheet.names[0] and bool(sheet.column(0)))
    header = header or is_named
    chosen = chosen or word_columns(sheet, header)
    if len(chosen) > 2:
        raise InputError("a word list has one column of words, and perhaps one of readings")
    names = [listed([sheet.names[at]]) if header else str(at + 1) for at in chosen]
    account.note("a header" if header else "no header")
    account.note(", and readings in ".join([f"words in column {names[0]}", *names[1:]]))
    account.skip_titles(line.text for line in sheet.titles)
    rows = []
    for line in records(data, sheet.first.stop if header else sheet.first.start):
        fields = fields_of(line.text, sheet.separator)
        if sheet.separator == SPACES and len(fields) > len(sheet.names):
            raise fault_at(
                data, line.start, "this line has more fields than the others: separate with tabs or commas"
            )
        word, reading = ("".join(fields[at : at + 1]) for at in (chosen[0], chosen[-1]))
        if not word:
            raise fault_at(data, line.start, "this line has no word")
        rows.append((word, reading))
    if len(chosen) == 1:
        return [word for word, _ in rows]
    readings: dict[str, str] = {}
    if twice := [word for word, reading in rows if readings.setdefault(word, reading) != reading]:
        account.caution(f"kept only the first reading of {twice[0]!r:.30} ({len({*twice}):,} in all)")
    return readings


def read(
    data: bytes,
    account: Account,
    link: str | Link = "letters",
    header: bool | None = None,
    columns: object = None,
    separator: object = None,
) -> WordChain:
    lines = first_records(data) or first_records(data, comments=False)
    is_tabular = columns is not None or separator is not None or is_table(lines)
    words = (
        table_words(data, account, header, columns, separator)
        if is_tabular
        else listed_words(data, account, lines, header)
    )
    try:
        chain = WordChain(words, link)
    except InputError as error:
        word = next((word for word in words if f"word {word!r}:" in error.cause), None)
        found = word and re.search(rb"(?<![^\s,;\"])%s(?![^\s,;\"])" % re.escape(word.strip().encode()), data)
        raise (fault_at(data, found.start(), error.cause) if found else error) from None
    if not chain.words:
        raise InputError("there are no words here")
    if len(words) > len(chain.words) and (
        repeats := sum(map(bool, map(str.strip, words))) - len(chain.words)
    ):
        account.note(f"merged {plural(repeats, 'repeated word')}")
    return chain


def line_of(word: str) -> str:
    return quoted(word) if re.search(r'[\t,;"]', word) else word


def write(chain: WordChain) -> bytes:
    data = "".join(f"{line_of(word)}\n" for word in chain.words).encode(errors="replace")
    again = read(data, Account())
    if (again.words, again.links) != (chain.words, chain.links):
        raise InputError("it would lose the linking rule, or the spelling of a word")
    return data
