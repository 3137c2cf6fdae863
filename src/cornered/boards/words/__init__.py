"""A word chain: each word must begin with the letter that ended the one before."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from cornered.boards.base import Board
from cornered.boards.words.links import LINKS, Link, folded
from cornered.core.clock import Clock
from cornered.core.limits import check_size
from cornered.core.naming import Listed
from cornered.errors import InputError
from cornered.game.lexicon import Lexicon
from cornered.game.verdicts import UNKNOWN
from cornered.solvers.strategy import Referee
from cornered.solvers.verdicts import Verdicts


class Spellings(Listed[str]):
    """Finds a word however it is cased, spaced or composed."""

    def number(self, place: object) -> int:
        return super().number(folded(place)) if isinstance(place, str) else -1


class WordChain(Board[str]):
    """Words that are equal after trimming, normalisation and case folding are one, spelled as the first is.

    `link` is "letters", "unaccented", "kana", or a function from a word to its (first, last) links.
    """

    kind = "word chain"

    def __init__(self, words: Iterable[str], link: str | Link = "letters") -> None:
        if isinstance(words, str | bytes):
            raise InputError("give the words as a list, not as one string")
        rule = LINKS.get(link) if isinstance(link, str) else link
        if not callable(rule):
            raise InputError(f"{link!r} is not a linking rule: choose {', '.join(LINKS)} or give a function")
        numbers: dict[Hashable, int] = {}
        spellings: list[str] = []
        links: list[tuple[Hashable, Hashable]] = []
        for word in words:
            if not isinstance(word, str):
                raise InputError(f"{word!r} is not a string")
            key = folded(word)
            if key and key not in numbers:
                numbers[key] = len(spellings)
                spellings.append(word.strip())
                try:
                    first, last = rule(spellings[-1])
                except (TypeError, ValueError) as error:
                    raise InputError(f"cannot use the word {word!r}: {error}") from None
                links.append((first, last))
        check_size(len(spellings), "words")
        self.words = tuple(spellings)
        self.links = tuple(links)  # the (first, last) of each word
        self._naming = Spellings(self.words, numbers)
        self._exists = b"\1" * len(spellings)
        self.lexicon = Lexicon(links)
        self._opening_verdicts: bytes | None = None

    def _solve(self, clock: Clock) -> Verdicts:
        from cornered.solvers.junctions import JunctionSolver

        solver = JunctionSolver(self.lexicon, self.lexicon.counts)
        solver.settle(clock)
        codes, methods = (
            bytes(map(table.__getitem__, self.lexicon.word_class))
            for table in (solver.verdict, solver.methods())
        )
        if UNKNOWN not in codes:
            self._opening_verdicts = codes
        return Verdicts(codes, methods)

    def referee(self) -> Referee:
        from cornered.solvers.word_strategy import WordReferee

        return WordReferee(self.lexicon, self._opening_verdicts)

    def __reduce__(self) -> tuple[Any, ...]:
        return WordChain, (self.words, dict(zip(self.words, self.links, strict=True)).__getitem__)

    def __repr__(self) -> str:
        return f"<WordChain of {len(self.words):,} words>"
