"""A word chain's words, one a line."""

from __future__ import annotations

import re

from cornered.boards.words import WordChain
from cornered.boards.words.links import Link
from cornered.errors import InputError
from cornered.formats.text import decoded, quoted

COLUMN_NAMES = ("word", "words", "name", "names")


def word_of(line: str) -> str:
    """Without the quotes and empty cells that a spreadsheet adds. A comment has no word."""
    word = line.strip().strip(",;").strip()
    if len(word) > 1 and word[0] == word[-1] == '"':
        word = word[1:-1].replace('""', '"')
    return "" if word.startswith("#") else word


def check_one_column(lines: list[str]) -> None:
    """A comma and a space may stand in a phrase, as in "Portland, Oregon"."""
    rows = {number: line.strip(" \t,;") for number, line in enumerate(lines, 1) if word_of(line)}
    divides = r"\t|[,;]\S" if len(rows) > 1 else r"[\t,;]"
    if all(re.search(divides, re.sub(r'"[^"]*"', "q", row)) for row in rows.values()):
        cause = "there are several columns here: keep one word a line, or quote a word that holds separators"
        raise InputError(cause, line=min(rows))


def check_no_title(words: list[str]) -> None:
    """A title is a word like any other, so one that seems to be there is never dropped unasked."""
    top, *below = (at for at, word in enumerate(words) if word)
    if len(below) < 2:
        return
    first = words[top]
    is_set_apart = below[0] > top + 1 and below[-1] - below[0] + 1 == len(below)
    is_lone_phrase = len(first.split()) > 2 and not any(" " in words[at] for at in below)
    if is_set_apart or is_lone_phrase or first.endswith(":") or first.lower() in COLUMN_NAMES:
        cause = f"{first!r:.60} may be a title: put # before it, or move it down among the words"
        raise InputError(cause, line=top + 1)


def read(data: bytes, link: str | Link = "letters") -> WordChain:
    lines = decoded(data).splitlines()
    words = list(map(word_of, lines))
    if not any(words):
        raise InputError("there are no words here")
    check_one_column(lines)
    check_no_title(words)
    try:
        return WordChain(words, link)
    except InputError as error:
        at_fault = (number for number, word in enumerate(words, 1) if f"word {word!r}:" in error.cause)
        raise InputError(error.cause, line=next(at_fault, None)) from None


def line_of(word: str) -> str:
    return quoted(word) if re.search(r'[\t,;"]', word) else word


def write(chain: WordChain) -> bytes:
    data = "".join(f"{line_of(word)}\n" for word in chain.words).encode(errors="replace")
    again = read(data)
    if (again.words, again.links) != (chain.words, chain.links):
        raise InputError("it would lose the linking rule, or the spelling of a word")
    return data
