"""Chance that can be played again with changes. That is how any generator's inputs shrink and stay valid."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

SPARE_DRAWS = 1000


class OffTheTape(BaseException):
    """A generator that draws until it is content may never be, on zeros. It must not catch this."""


class Tape(Random):
    """Every draw is the leading bits of a 64-bit word, so a word of 0 gives the first or least choice."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.words: list[int] = []  # those drawn so far
        self._script: Sequence[int] | None = None

    def replay(self, words: Sequence[int]) -> Tape:
        """Draw these, and then zeros."""
        self._script = words
        return self

    def _word(self) -> int:
        if self._script is None:
            word = super().getrandbits(64)
        elif len(self.words) < len(self._script):
            word = self._script[len(self.words)]
        elif len(self.words) < 2 * len(self._script) + SPARE_DRAWS:
            word = 0
        else:
            raise OffTheTape
        self.words.append(word)
        return word

    def random(self) -> float:
        return (self._word() >> 11) / 2**53

    def getrandbits(self, count: int, /) -> int:
        bits = 0
        for _ in range(0, count, 64):
            bits = bits << 64 | self._word()
        return bits >> -count % 64
