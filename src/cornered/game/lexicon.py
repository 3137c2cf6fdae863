"""A word chain as the solvers see it: numbered letters, and classes of words between them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import chain


class Lexicon:
    """Words in classes, from the (first, last) letters of each word."""

    def __init__(self, links: Iterable[tuple[Hashable, Hashable]]) -> None:
        classes: dict[tuple[Hashable, Hashable], int] = {}
        self.word_class = [classes.setdefault(link, len(classes)) for link in links]
        self.letters = list(dict.fromkeys(chain.from_iterable(classes)))
        number = {letter: index for index, letter in enumerate(self.letters)}
        self.ends = [(number[first], number[last]) for first, last in classes]
        self.counts = [0] * len(classes)
        self.starting: list[list[int]] = [[] for _ in self.letters]  # the words of each first letter
        for word, index in enumerate(self.word_class):
            self.counts[index] += 1
            self.starting[self.ends[index][0]].append(word)
