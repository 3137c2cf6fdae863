"""The positions of a word chain, for the search: letters are junctions, and a place is a class of words.

Opposite classes cancel in pairs, and so do loops, because the winner can answer one with the other.
That is done once, by `open`: later moves only remove words.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Ints, Longs, Words, new_ints, new_longs

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.solvers.search.patterns import UNBOUNDED, Patterns
    from cornered.solvers.search.positions import MOVER_LOSES, MOVER_WINS, OPEN, Positions


class JunctionPositions(Positions):
    def __init__(
        self, offers: Adjacency, leads: Ints, opposite: Ints, counters: Longs, patterns: Patterns
    ) -> None:
        self.leads = leads  # each class's last letter
        self.opposite = opposite  # itself for a loop, and -1 for a class that has none
        self.words = counters
        self.patterns = patterns
        self.least, self.most = new_ints(len(leads)), new_ints(len(leads))
        Positions.__init__(self, offers, self._ceilings())

    def _cancelled(self, place: int, opening: int) -> int:
        other, count = self.opposite[place], self.words[place] - (place == opening)
        if other == place:
            return count & 1
        return max(count - (self.words[other] - (other == opening) if other >= 0 else 0), 0)

    def _ceilings(self) -> Longs:
        """The most words that each class can have after any opening."""
        ceilings = new_longs(len(self.leads))
        for place in range(len(self.leads)):
            ceilings[place] = max(self._cancelled(place, -1), self._cancelled(place, self.opposite[place]))
        return ceilings

    def _outcome(self, letter: int) -> int:
        found = self.patterns.find(letter, self.counts, self.steps)
        return MOVER_WINS if found > 0 else MOVER_LOSES if found < 0 else OPEN

    def open(self, place: int, keys: Words, at: int) -> int:
        self.clear(keys, at, self.leads[place])
        for each in range(len(self.counts)):
            self.counts[each] = self._cancelled(each, place)
            self.write(keys, at, each, self.counts[each])
        return self._outcome(self.leads[place])

    def load(self, keys: Words, at: int) -> int:
        self.unpack(keys, at)
        return self._outcome(self.junction(keys, at))

    def _pattern_after(self, place: int) -> int:
        self.counts[place] -= 1
        found = self.patterns.find(self.leads[place], self.counts, self.steps)
        self.counts[place] += 1
        return found

    def play(self, place: int, keys: Words, parent: int, at: int) -> int:
        found = self._pattern_after(place)
        if found:
            return MOVER_WINS if found > 0 else MOVER_LOSES
        for word in range(self.width):
            keys[at + word] = keys[parent + word]
        one = 1
        keys[at + self.word[place + 1]] -= one << self.shift[place + 1]
        keys[at] += self.leads[place] - self.junction(keys, parent)
        self.steps[0] += self.width + 32
        return OPEN

    def learn(self, keys: Words, at: int, won: bool) -> None:
        """Make a pattern from those of the moves: of one that wins, or of all, which lose."""
        self.unpack(keys, at)
        for place in range(len(self.counts)):
            self.least[place], self.most[place] = 0, UNBOUNDED
        letter = self.junction(keys, at)
        shown = not won
        for place in range(self.offers.start[letter], self.offers.start[letter + 1]):
            found = self._pattern_after(place) if self.counts[place] else 0
            if won and found < 0:
                self.least[place], shown = 1, True
                self.patterns.pull_back(-found, place, self.least, self.most)
                break
            if not won and self.counts[place]:
                shown &= found > 0
                self.patterns.pull_back(found, place, self.least, self.most)
            elif not won:
                self.most[place] = 0
        for place in range(len(self.counts)):
            if self.most[place] >= self.initial[place]:
                self.most[place] = UNBOUNDED
        if shown:
            self.patterns.add(letter, self.least, self.most, won)
