"""A game whose places lie between junctions, as words lie between letters. Each is entered once."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable
from itertools import chain

from cornered.core import lists
from cornered.core.arrays import widened
from cornered.game.model import Game
from cornered.game.state import State


class LinkedGame(Game):
    """From the (first, last) junction of each place. Places that share both are a class, and play alike."""

    def __init__(self, links: Iterable[tuple[Hashable, Hashable]]) -> None:
        classes: dict[tuple[Hashable, Hashable], int] = {}
        self.class_of = [classes.setdefault(link, len(classes)) for link in links]
        self.junctions = list(dict.fromkeys(chain.from_iterable(classes)))
        number = {junction: index for index, junction in enumerate(self.junctions)}
        self.ends = [(number[first], number[last]) for first, last in classes]
        self.counts = [0] * len(classes)
        for index in self.class_of:
            self.counts[index] += 1

    def openings(self) -> bytes:
        return b"\1" * len(self.class_of)

    def state(self) -> State:
        firsts, lasts = (
            memoryview(array("i", [self.ends[index][end] for index in self.class_of])) for end in (0, 1)
        )
        offers = lists.grouped(len(self.junctions), firsts)
        return State(widened(memoryview(self.openings())), offers, leads=lasts)
