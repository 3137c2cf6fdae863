"""What the search needs to know of a game: its positions as keys, and how a move changes one.

The token stands at a junction, which offers places; entering a place leads to a junction. A key is the
junction and every counter, packed whole. `open` and `play` write the key that a move reaches. They
return MOVER_WINS or MOVER_LOSES if the position is already decided, and otherwise a guess, OPEN or more,
at the work of showing that the mover loses.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Longs, Words, new_bytes, new_ints, new_longs, new_words

if not cython.compiled:
    from cornered.core.adjacency import Adjacency

    MOVER_WINS, MOVER_LOSES, OPEN = -1, 0, 1


class Positions:
    def __init__(self, offers: Adjacency, counters: Longs) -> None:
        self.offers = offers
        self.initial = counters
        self.counts = new_longs(len(counters))  # of the position last loaded
        # Each counter has a field of the key. The junction is in the low bits of the first word.
        self.word = new_ints(len(counters) + 1)
        self.shift = new_bytes(len(counters) + 1)
        self.mask = new_words(len(counters) + 1)
        word, used = 0, 0
        for field, largest in enumerate([offers.size, *counters]):
            bits = largest.bit_length()
            if used + max(bits, 1) > 64:
                word, used = word + 1, 0
            self.word[field], self.shift[field], self.mask[field] = word, used, 2**bits - 1
            used += bits
        self.width = word + 1
        self.longest = min(sum(counters), 2**40)  # moves in a game
        self.widest = 0  # moves from a junction
        for at in range(self.offers.size):
            self.widest = max(self.widest, self.offers.start[at + 1] - self.offers.start[at])
        self.steps = new_longs(16)[8:9]  # the work done, in a cache line that no other thread writes

    def count(self, keys: Words, at: int, place: int) -> int:
        return keys[at + self.word[place + 1]] >> self.shift[place + 1] & self.mask[place + 1]

    def junction(self, keys: Words, at: int) -> int:
        return keys[at] & self.mask[0]

    def write(self, keys: Words, at: int, place: int, count: int) -> None:
        value = count
        keys[at + self.word[place + 1]] |= value << self.shift[place + 1]

    def clear(self, keys: Words, at: int, junction: int) -> None:
        keys[at] = junction
        for word in range(1, self.width):
            keys[at + word] = 0

    def open(self, place: int, keys: Words, at: int) -> int:
        """Enter `place` from the initial counters."""
        return MOVER_LOSES

    def unpack(self, keys: Words, at: int) -> None:
        for place in range(len(self.counts)):
            self.counts[place] = self.count(keys, at, place)
        self.steps[0] += len(self.counts)

    def load(self, keys: Words, at: int) -> int:
        """Prepare to play the moves of a position. It may have been decided since it was reached."""
        self.unpack(keys, at)
        return OPEN

    def learn(self, keys: Words, at: int, won: bool) -> None:
        """Hear that the search has settled a position."""

    def play(self, place: int, keys: Words, parent: int, at: int) -> int:
        """Enter `place` from the position loaded, whose key is at `parent`."""
        return MOVER_LOSES
