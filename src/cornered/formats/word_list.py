"""A word chain's words, one a line."""

from __future__ import annotations

from cornered.boards.links import Link
from cornered.boards.words import WordChain
from cornered.errors import InputError
from cornered.formats.text import decoded


def word_of(line: str) -> str:
    """Without the quotes and empty cells that a spreadsheet adds. A comment has no word."""
    word = line.strip().strip(",;").strip()
    if len(word) > 1 and word[0] == word[-1] == '"':
        word = word[1:-1].replace('""', '"')
    return "" if word.startswith("#") else word


def read(data: bytes, link: str | Link = "letters") -> WordChain:
    words = list(map(word_of, decoded(data).splitlines()))
    if not any(words):
        raise InputError("there are no words here")
    try:
        return WordChain(words, link)
    except InputError as error:
        at_fault = (number for number, word in enumerate(words, 1) if f"word {word!r}:" in error.cause)
        raise InputError(error.cause, line=next(at_fault, None)) from None


def write(chain: WordChain) -> bytes:
    data = "".join(f"{word}\n" for word in chain.words).encode(errors="replace")
    again = read(data)
    if (again.words, again.links) != (chain.words, chain.links):
        raise InputError("it would lose the linking rule, or the spelling of a word")
    return data
