"""When two words are one word, and which letters link a word to the next."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Hashable

Link = Callable[[str], tuple[Hashable, Hashable]]

KATAKANA = range(ord("ァ"), ord("ヶ") + 1)
TO_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in KATAKANA}
FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", "ー")


def folded(word: str) -> str:
    if word.isascii():
        return word.strip().lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold()).strip()


def without_symbols(word: str) -> str:
    # Normalisation would otherwise spell a sign such as the trade mark in letters.
    return word if word.isascii() else "".join(c for c in word if unicodedata.category(c)[0] != "S")


def outer_letters(text: str) -> tuple[str, str]:
    letters = text if text[:1].isalpha() and text[-1].isalpha() else [*filter(str.isalpha, text)]
    if not letters:
        raise ValueError("it has no letter to link on")
    return letters[0], letters[-1]


def letters(word: str) -> tuple[str, str]:
    """First and last letter, in any script. An accented letter or a Hangul syllable stands for itself."""
    return outer_letters(folded(without_symbols(word)))


def unaccented(word: str) -> tuple[Hashable, Hashable]:
    """As `letters`, with accents and other combining marks removed."""
    parts = unicodedata.normalize("NFD", folded(without_symbols(word)))
    return outer_letters(
        unicodedata.normalize("NFC", "".join(c for c in parts if not unicodedata.combining(c)))
    )


def kana(word: str) -> tuple[Hashable, Hashable]:
    """For shiritori: katakana count as hiragana, small kana as full size, and ー is skipped."""
    return outer_letters(folded(without_symbols(word)).translate(TO_HIRAGANA).translate(FULL_SIZE))


LINKS: dict[str, Link] = {"letters": letters, "unaccented": unaccented, "kana": kana}
