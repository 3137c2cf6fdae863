"""When two words are one word, and which letters link a word to the next."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from cornered.errors import InputError

Link = Callable[[str], tuple[Hashable, Any]]
YO_AS_YE = {ord("ё"): "\N{CYRILLIC SMALL LETTER IE}"}


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def spelling(text: str) -> str:
    # NFKC would spell a sign such as the trade mark in letters.
    if not unicodedata.is_normalized("NFKC", text):
        text = text.translate({ord(each): None for each in set(text) if unicodedata.category(each)[0] == "S"})
    return folded(text)


def outer_letters(text: str) -> tuple[str, str]:
    letters = [*filter(str.isalpha, text)]
    if not letters:
        raise ValueError("it has no letter to link on")
    return letters[0], letters[-1]


def unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFD", spelling(text))
    marks = {ord(each): None for each in set(parts) if unicodedata.combining(each)}
    return unicodedata.normalize("NFC", parts.translate(marks))


def itself(ending: Any) -> Sequence[Hashable]:
    return (ending,)


class LinkRule(NamedTuple):
    """`same` and `spelled` work on many lines at once, so that a dictionary costs no call for each word."""

    spelled: Callable[[str], str] = spelling  # the text that links are read from
    ends: Callable[[str], tuple[Hashable, Any]] = outer_letters  # of that text; ValueError if it has none
    is_end: Callable[[str], bool] | None = str.isalpha  # outer characters like this are the ends themselves
    same: Callable[[str], str] = folded  # words are one if this makes them equal
    follows: Callable[[Any], Sequence[Hashable]] = itself  # what may begin the word after an ending
    fatal: str | None = None  # the ending of words that cannot be played


# The initial-sound law: an initial consonant, the vowels before which it changes, and what it becomes.
SOFTENED = {
    unicodedata.normalize("NFKD", initial + vowel): unicodedata.normalize("NFKD", changed + vowel)
    for initial, vowels, changed in (
        ("ㄹ", "ㅑㅕㅖㅛㅠㅣ", "ㅇ"),
        ("ㄹ", "ㅏㅐㅗㅚㅜㅡ", "ㄴ"),
        ("ㄴ", "ㅕㅛㅠㅣ", "ㅇ"),
    )
    for vowel in vowels
}


def korean_follows(syllable: str) -> Sequence[str]:
    parts = unicodedata.normalize("NFD", syllable)
    if parts[:2] not in SOFTENED:
        return (syllable,)
    return syllable, unicodedata.normalize("NFC", SOFTENED[parts[:2]] + parts[2:])


def russian(text: str) -> str:
    text = spelling(text).translate(YO_AS_YE)
    return re.sub(r"(?m)(?<=[^\W\d_ьъы])[ьъы]+(?=[^\w\n]*$)", "", text)


def syllable_ends(text: str) -> tuple[str, str]:
    syllables = re.findall(r"[^\W\d_]+[0-5]?", text)
    plain = [unaccented(each).replace("v", "u") for each in syllables[:1] + syllables[-1:]]
    if not plain or not all(
        re.fullmatch(r"[b-df-hj-np-tw-z]{0,2}[aeiou]{1,3}(n|ng|r)?[0-5]?", each) for each in plain
    ):
        raise ValueError("it needs a reading in pinyin, with a space between its syllables")
    return syllables[0], syllables[-1]


def pinyin(text: str, tones: bool) -> str:
    """A tone becomes a digit after its syllable, or is dropped. The dots of ü stay."""
    text = unicodedata.normalize("NFD", spelling(text).replace("u:", "ü").replace("v", "ü"))
    for digit, mark in enumerate("\u0304\u0301\u030c\u0300", 1):
        text = re.sub(rf"{mark}([a-z]*)", rf"\g<1>{digit}" if tones else r"\1", text)
    return unicodedata.normalize("NFC", re.sub(r"[05]" if tones else r"[0-5]", " ", text))


# Each rule's name, and the house rules that may follow it, as in "kana+vowel+unvoiced".
LINKS: dict[str, tuple[str, ...]] = {
    "letters": (),
    "unaccented": (),
    "kana": ("vowel", "digraph", "unvoiced"),
    "korean": (),
    "russian": (),
    "pinyin": ("tones",),
}
RULES = {
    "letters": LinkRule(),
    "unaccented": LinkRule(unaccented),
    "korean": LinkRule(follows=korean_follows),
    "russian": LinkRule(russian, same=lambda text: folded(text).translate(YO_AS_YE)),
}


@lru_cache(64)
def rule_named(link: str) -> LinkRule:
    name, *house = link.split("+")
    if name not in LINKS:
        raise InputError(f"{link!r} is not a linking rule: choose {', '.join(LINKS)} or give a function")
    if strays := [each for each in house if each not in LINKS[name]]:
        choices = f"choose {', '.join(LINKS[name])}" if LINKS[name] else "it has none"
        raise InputError(f"{strays[0]!r} is not a house rule of {name}: {choices}")
    if name in RULES:
        return RULES[name]
    if name == "pinyin":
        return LinkRule(partial(pinyin, tones=bool(house)), syllable_ends, None)
    from cornered.boards.words.kana import kana_rule

    return kana_rule(house)
