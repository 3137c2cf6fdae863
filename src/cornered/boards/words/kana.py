"""Shiritori. Katakana are hiragana, and a word that ends in ん cannot be played.

By default ー is skipped, small kana count as full size, and が is not か. A house rule changes each.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection

from cornered.boards.words.links import LinkRule, folded, outer_letters, spelling

TO_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}
GLIDES = "ぁぃぅぇぉゃゅょゎ"  # the small kana that make one sound with the kana before
FULL_SIZE = str.maketrans(GLIDES + "っゕゖ", "あいうえおやゆよわつかけ")
VOWELS = dict(zip("AIUEO", "あいうえお", strict=True))


def is_kana(letter: str) -> bool:
    return "ぁ" <= letter <= "ゖ"


def hiragana(text: str) -> str:
    return folded(text).translate(TO_HIRAGANA)


def sounded(bar: re.Match[str]) -> str:
    """The name of each kana ends in its vowel, but for ん."""
    return bar[1] + VOWELS.get(unicodedata.name(bar[1])[-1], "")


def kana_rule(house: Collection[str]) -> LinkRule:
    def spelled(text: str) -> str:
        text = spelling(text).translate(TO_HIRAGANA)
        text = re.sub("([ぁ-ゖ])ゝ", r"\1\1", text)
        text = re.sub(
            "([ぁ-ゖ])ゞ", lambda mark: mark[1] + unicodedata.normalize("NFC", mark[1] + "\u3099")[0], text
        )
        text = (re.sub("([ぁ-ゖ])ー", sounded, text) if "vowel" in house else text).replace("ー", "")
        if "unvoiced" in house:
            text = re.sub("[\u3099\u309a]", "", unicodedata.normalize("NFD", text))
        return text if "digraph" in house else text.translate(FULL_SIZE)

    def ends(text: str) -> tuple[str, str]:
        if not all(map(is_kana, outer_letters(text))):
            raise ValueError("it must begin and end in kana, or have a reading that does")
        sounds = re.findall(f"[ぁ-ゖ][{GLIDES}]?", text)
        first, last = (sound[0].translate(FULL_SIZE) + sound[1:] for sound in (sounds[0], sounds[-1]))
        return first, last

    return LinkRule(spelled, ends, None if "digraph" in house else is_kana, hiragana, fatal="ん")


def version_1_kana(word: str) -> tuple[str, str]:
    """What "kana" means in a saved board of version 1: no word is banned or merged, and any letter links."""
    return outer_letters(spelling(word).translate(TO_HIRAGANA).translate(FULL_SIZE).replace("ー", ""))
