"""Rows of a matrix over GF(2), and one row under construction.

A row keeps only those of its blocks that are not 0, so a band, a tree and a dense matrix each cost about
what they hold.
"""

from __future__ import annotations

import cython

from cornered.core import bits
from cornered.core.limits import check_size

if not cython.compiled:
    from cornered.core.memory import new_ints, new_words, poll

    WORDS, BLOCK_SHIFT = 4, 8  # a block is 4 words, or 2^8 columns

DE_BRUIJN = bits.DE_BRUIJN
MAX_BYTES = 4 * 2**30


class BitRows:
    def __init__(self, rows: int, columns: int) -> None:
        blocks = (columns >> BLOCK_SHIFT) + 1
        self.position = bits.bit_table()
        # Row r is the slots first[r]..stop[r]. Each slot has a block's number, and its words.
        self.first = new_ints(rows)
        self.stop = new_ints(rows)
        self.block = new_ints(0)
        self.words = new_words(0)
        self.slots = self.steps = 0
        # The row under construction. Its blocks that are not 0 are marked, in marks[low..high].
        self.work = new_words(WORDS * blocks)
        self.marks = new_words((blocks >> 6) + 1)
        self.low, self.high = len(self.marks), -1

    def lowest_bit(self, word: int) -> int:
        return self.position[DE_BRUIJN * (word & -word) >> 58]

    def is_empty(self, row: int) -> bool:
        return self.first[row] == self.stop[row]

    def flip(self, column: int) -> None:
        one, block = 1, column >> BLOCK_SHIFT
        self.work[column >> 6] ^= one << (column & 63)
        self.marks[block >> 6] |= one << (block & 63)
        self.low, self.high = min(self.low, block >> 6), max(self.high, block >> 6)

    def add(self, row: int) -> None:
        """Add a row that is not empty to the one under construction."""
        one, first, stop = 1, self.first[row], self.stop[row]
        for slot in range(first, stop):
            block = self.block[slot]
            self.marks[block >> 6] |= one << (block & 63)
            target = cython.address(self.work[WORDS * block])
            source = cython.address(self.words[WORDS * slot])
            # All are read before any is written, so that the compiler may use wide registers.
            a, b = target[0] ^ source[0], target[1] ^ source[1]
            c, d = target[2] ^ source[2], target[3] ^ source[3]
            target[0], target[1], target[2], target[3] = a, b, c, d
        self.low, self.high = min(self.low, self.block[first] >> 6), max(self.high, self.block[stop - 1] >> 6)
        self.steps += stop - first

    def leading(self) -> int:
        """The first column of the row under construction, or -1 if it is 0."""
        while self.low <= self.high:
            marks = self.marks[self.low]
            if not marks:
                self.low += 1
                continue
            block = 64 * self.low + self.lowest_bit(marks)
            for word in range(WORDS * block, WORDS * block + WORDS):
                if self.work[word]:
                    return 64 * word + self.lowest_bit(self.work[word])
            self.marks[self.low] = marks & (marks - 1)
        self.low, self.high = len(self.marks), -1
        return -1

    def keep(self, row: int) -> None:
        """Store the row under construction, and begin a new one."""
        self.first[row] = self.slots
        while (column := self.leading()) >= 0:
            if self.slots == len(self.block):
                with cython.gil:
                    self._grow()
            block = self.block[self.slots] = column >> BLOCK_SHIFT
            for word in range(WORDS):
                self.words[WORDS * self.slots + word] = self.work[WORDS * block + word]
                self.work[WORDS * block + word] = 0
            self.slots += 1
        self.stop[row] = self.slots

    def columns(self, row: int, found: memoryview) -> int:
        """List the columns of a row in order, and return how many there are."""
        count = 0
        for slot in range(self.first[row], self.stop[row]):
            for index in range(WORDS):
                word = self.words[WORDS * slot + index]
                while word:
                    found[count] = 64 * (WORDS * self.block[slot] + index) + self.lowest_bit(word)
                    count += 1
                    word &= word - 1
        self.steps += count
        return count

    def breathe(self) -> None:
        self.steps += 1
        if self.steps >> 22:
            self.steps = poll()

    def _grow(self) -> None:
        room = max(2 * self.slots, 64)
        check_size(8 * WORDS * room, "bytes for the elimination of this board", MAX_BYTES)
        block, words = new_ints(room), new_words(WORDS * room)
        block[: self.slots] = self.block
        words[: WORDS * self.slots] = self.words
        self.block, self.words = block, words
