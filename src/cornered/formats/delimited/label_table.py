"""Number the distinct labels of a text in order of first appearance. Expected linear time."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, Ints, Longs, new_bytes, new_longs
    from cornered.formats.delimited.splitter import LENGTH_BITS

    BATCH = 32

MIXER = 0x9E3779B97F4A7C15


class LabelTable:
    """A label is given as `Splitter` gives it: its offset in the text, and its length."""

    def __init__(self, text: Bytes, seed: int) -> None:
        self.text = text
        self.seed = seed
        self.count = self.used = self.fetched = 0
        # Open addressing. A slot is two words: 31 bits of hash above 1 + the label's number, and its offset.
        self.slots = new_longs(2)
        self.spelled = new_bytes(0)  # the labels so far, each followed by a newline

    def _reserve(self, labels: int, length: int) -> None:
        """Make room for so many more labels, of this length in all."""
        if self.used + length > len(self.spelled):
            spelled = new_bytes(2 * (self.used + length))
            spelled[: self.used] = self.spelled[: self.used]
            self.spelled = spelled
        size = len(self.slots)
        while size < 4 * (self.count + labels):
            size *= 2
        if size > len(self.slots):
            old, self.slots = self.slots, new_longs(size)
            for index in range(0, len(old), 2):
                if old[index]:
                    slot = 2 * (old[index] >> 32) & (size - 1)
                    while self.slots[slot]:
                        slot = (slot + 2) & (size - 1)
                    self.slots[slot], self.slots[slot + 1] = old[index], old[index + 1]

    def _hash(self, first: int, length: int) -> int:
        mixed = self.seed
        for at in range(first, first + length):
            mixed = (mixed ^ self.text[at]) * MIXER
        return (mixed ^ mixed >> 32) * MIXER >> 33

    def _is_spelled_at(self, offset: int, first: int, length: int) -> bool:
        for at in range(length):
            if self.spelled[offset + at] != self.text[first + at]:
                return False
        return self.spelled[offset + length] == 10

    def _number(self, hashed: int, first: int, length: int) -> int:
        mask = len(self.slots) - 1
        slot = 2 * hashed & mask
        while self.slots[slot]:
            if self.slots[slot] >> 32 == hashed and self._is_spelled_at(self.slots[slot + 1], first, length):
                return (self.slots[slot] & 0x7FFFFFFF) - 1
            slot = (slot + 2) & mask
        self.count += 1
        self.slots[slot], self.slots[slot + 1] = hashed << 32 | self.count, self.used
        for at in range(length):
            self.spelled[self.used + at] = self.text[first + at]
        self.spelled[self.used + length] = 10
        self.used += length + 1
        return self.count - 1

    def number(self, labels: Longs, numbers: Ints) -> int:
        """Fill `numbers`, and return how many distinct labels there are so far."""
        lengths = (1 << LENGTH_BITS) - 1
        total = len(labels)
        for index in range(len(labels)):
            total += labels[index] & lengths
        self._reserve(len(labels), total)
        mask = len(self.slots) - 1
        with cython.nogil:
            stop = 0
            while stop < len(labels):
                start, stop = stop, min(stop + BATCH, len(labels))
                for index in range(start, stop):
                    numbers[index] = self._hash(labels[index] >> LENGTH_BITS, labels[index] & lengths)
                # Touching a batch's slots and spellings first lets their cache misses overlap.
                for index in range(start, stop):
                    hashed = numbers[index]
                    self.fetched ^= self.spelled[self.slots[(2 * hashed & mask) + 1]]
                for index in range(start, stop):
                    label = labels[index]
                    numbers[index] = self._number(numbers[index], label >> LENGTH_BITS, label & lengths)
        return self.count

    def spellings(self) -> bytes:
        """The labels in order, each followed by a newline."""
        return bytes(self.spelled[: self.used])
