"""From a list of words and a linking rule to a game on numbered letters."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from cornered.boards.words.ends import numbered_ends
from cornered.boards.words.links import Link, LinkRule, itself
from cornered.core.limits import check_size
from cornered.errors import InputError
from cornered.game.linked import LinkedGame

SEVERAL = (set, frozenset, list, tuple)
BATCH = 512


def each_line(change: Callable[[str], str], texts: list[str]) -> list[str]:
    """`change` on every text, many in each call. The few that it alters then cost the others nothing."""
    results = []
    for first in range(0, len(texts), BATCH):
        batch = texts[first : first + BATCH]
        whole = "\n".join(batch)
        if (changed := change(whole)) != whole:
            lines = changed.split("\n")
            batch = list(map(str.strip, lines if len(lines) == len(batch) else map(change, batch)))
        results += batch
    return results


def distinct_words(given: Iterable[str], same: Callable[[str], str]) -> tuple[list[str], dict[Hashable, int]]:
    """The words, each as it is first spelled, and the number of each by its key."""
    if isinstance(given, (str, bytes)):
        raise InputError("give the words as a list, not as one string")
    listed = sorted(given, key=str) if isinstance(given, (set, frozenset)) else list(given)
    try:
        words = list(filter(None, map(str.strip, listed)))
    except TypeError:
        stray = next(word for word in listed if not isinstance(word, str))
        raise InputError(f"{stray!r} is not a string") from None
    check_size(len(words), "words")
    keys = each_line(same, words)
    numbers: dict[Hashable, int] = dict(zip(keys, range(len(keys)), strict=True))
    if len(numbers) < len(words):
        spelled = dict(zip(reversed(keys), reversed(words), strict=True))
        words = list(map(spelled.__getitem__, numbers))  # type: ignore[arg-type]
        numbers = dict(zip(numbers, range(len(words)), strict=True))
    return words, numbers


def readings_of(given: object, words: list[str]) -> tuple[str | None, ...] | None:
    if not isinstance(given, Mapping):
        return None
    read = {
        word.strip(): text.strip() for word, text in reversed(list(given.items())) if isinstance(text, str)
    }
    return tuple(read.get(word) or None for word in words) if any(read.values()) else None


def callers_rule(link: Link) -> LinkRule:
    return LinkRule(str, link, None, follows=lambda last: last if isinstance(last, Several) else (last,))


class Several(tuple[Hashable, ...]):
    """An ending that any of several letters may follow, in a fixed order."""

    def __str__(self) -> str:
        return "/".join(map(str, self))


def as_ending(last: Any, letter_types: set[type]) -> Hashable:
    """A collection is several letters, unless words begin with collections of its type."""
    if not isinstance(last, SEVERAL) or type(last) in letter_types:
        return last  # type: ignore[no-any-return]
    letters = Several(sorted(set(last), key=repr))
    return letters[0] if len(letters) == 1 else letters


class Letters(dict[Hashable, int]):
    """Numbers each letter as it is met."""

    def __missing__(self, letter: Hashable) -> int:
        number = self[letter] = len(self)
        return number


def ends_of(rule: LinkRule, text: str, word: str) -> tuple[Hashable, Any]:
    try:
        first, last = rule.ends(text)
        hash((first, *(last if isinstance(last, SEVERAL) else [last])))
    except (TypeError, ValueError) as error:
        raise InputError(f"cannot use the word {word!r}: {error}") from None
    return first, last


def linked_game(words: list[str], texts: list[str], rule: LinkRule) -> LinkedGame:
    """`texts` are the words, or their readings."""
    texts = each_line(rule.spelled, texts)
    letters = Letters()
    if (is_end := rule.is_end) and all(texts):
        firsts, lasts, strays = numbered_ends(texts, letters, is_end)
        for index in strays:
            firsts[index], lasts[index] = map(letters.__getitem__, ends_of(rule, texts[index], words[index]))
    else:
        links = list(map(partial(ends_of, rule), texts, words))
        letter_types = {type(first) for first, _ in links}
        firsts = memoryview(array("i", [letters[first] for first, _ in links]))
        lasts = memoryview(array("i", [letters[as_ending(last, letter_types)] for _, last in links]))
    fatal = letters.get(rule.fatal) if rule.fatal else None
    usable = b"\1" * len(words) if fatal is None else bytes(map(fatal.__ne__, lasts))
    follows = None if rule.follows is itself else [offered(rule, letters, ending) for ending in letters]
    return LinkedGame(list(letters), follows, firsts, lasts, usable)


def offered(rule: LinkRule, letters: Mapping[Hashable, int], ending: Hashable) -> Sequence[int]:
    return [letters[letter] for letter in rule.follows(ending) if letter in letters]
