"""A word chain: each word must begin with the letter that ended the one before."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from cornered.boards.base import Board
from cornered.boards.fields import Fields, field, restored, stored
from cornered.boards.words.links import LINKS, Link, folded
from cornered.core.limits import check_size
from cornered.core.naming import Listed
from cornered.errors import InputError
from cornered.game.linked import LinkedGame

if TYPE_CHECKING:
    from cornered.draw.pictures import Body
    from cornered.draw.scene import Scene


class Spellings(Listed[str]):
    """Finds a word however it is cased, spaced or composed."""

    def number(self, place: object) -> int:
        return super().number(folded(place)) if isinstance(place, str) else -1


def link_name(chain: WordChain) -> str | None:
    """The named rule that gives the chain's links, if one does."""
    for name, rule in LINKS.items():
        try:
            if all(rule(word) == link for word, link in zip(chain.words, chain.links, strict=True)):
                return name
        except ValueError:
            continue
    return None


class WordChain(Board[str]):
    """Words that are equal after trimming, normalisation and case folding are one, spelled as the first is.

    `link` is "letters", "unaccented", "kana", or a function from a word to its (first, last) links.
    """

    kind, _noun, _text_format = "word chain", "word", "words"
    _game: LinkedGame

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
        self._game = LinkedGame(links)

    def _fields(self) -> Fields:
        return {"words": self.words, "link": link_name(self) or stored(self.links)}

    @classmethod
    def _from_fields(cls, fields: Fields) -> WordChain:
        words, link = field(fields, "words", list), field(fields, "link", str, list)
        if isinstance(link, list):
            link = dict(zip(map(str.strip, words), restored(link), strict=True)).__getitem__
        return cls(words, link)

    def _identity(self) -> Sequence[object]:
        from cornered.proofs.names import set_key

        return [set_key(zip(self.words, self.links, strict=True))]

    def _arrange(self, scene: Scene) -> Body:
        from cornered.boards.words.picture import arrange

        return arrange(scene, self)

    def __reduce__(self) -> tuple[Any, ...]:
        return WordChain, (self.words, dict(zip(self.words, self.links, strict=True)).__getitem__)

    def __repr__(self) -> str:
        return f"<WordChain of {len(self.words):,} words>"
