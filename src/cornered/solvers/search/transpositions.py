"""A transposition table of bounded size. A hit compares the whole position, so no collision can mislead.

A value is two 32-bit numbers, and is final when either is 0. A full bucket gives up its cheapest entry.
"""

from __future__ import annotations

import cython

from cornered.core.memory import Words, new_words

if not cython.compiled:
    from cornered.core.locks import Locks
    from cornered.core.memory import poll

    WAYS = 4


class Transpositions:
    def __init__(self, width: int, buckets: int) -> None:
        self.width = width  # words in a key
        self.buckets = buckets
        self.locks: Locks | None = None  # while threads use it at once
        # For each entry: its value, or 0 when empty; then half its hash above the work that it cost.
        self.heads = new_words(2 * WAYS * buckets)
        self.keys = new_words(width * WAYS * buckets)

    def _hash(self, keys: Words, at: int) -> int:
        factor = 0x1E3779B97F4A7C15
        mixed = 0
        for word in range(self.width):
            mixed = (mixed ^ keys[at + word]) * factor
            mixed ^= mixed >> 29
        mixed *= factor
        return mixed ^ mixed >> 32

    def _locate(self, keys: Words, at: int, mixed: int) -> int:
        bucket = (mixed >> 32) * self.buckets >> 32
        for entry in range(WAYS * bucket, WAYS * bucket + WAYS):
            if self.heads[2 * entry + 1] >> 32 == mixed << 32 >> 32 and self.heads[2 * entry]:
                same = True
                for word in range(self.width):
                    same &= self.keys[entry * self.width + word] == keys[at + word]
                if same:
                    return entry
        return -1

    def look_up(self, keys: Words, at: int) -> int:
        mixed = self._hash(keys, at)
        bucket = (mixed >> 32) * self.buckets >> 32
        if self.locks is not None:
            self.locks.acquire(bucket)
        entry = self._locate(keys, at, mixed)
        value = self.heads[2 * entry] if entry >= 0 else 0
        if self.locks is not None:
            self.locks.release(bucket)
        return value

    def store(self, keys: Words, at: int, value: int, work: int) -> None:
        low = 0xFFFFFFFF
        mixed = self._hash(keys, at)
        bucket = (mixed >> 32) * self.buckets >> 32
        if self.locks is not None:
            self.locks.acquire(bucket)
        entry = self._locate(keys, at, mixed)
        if entry < 0:
            entry = WAYS * bucket
            for way in range(entry + 1, entry + WAYS):
                if self.heads[2 * way + 1] & low < self.heads[2 * entry + 1] & low:
                    entry = way
            for word in range(self.width):
                self.keys[entry * self.width + word] = keys[at + word]
        else:
            known = self.heads[2 * entry]
            work += self.heads[2 * entry + 1] & low
            if not known & low or not known >> 32:
                value = known
        self.heads[2 * entry] = value
        self.heads[2 * entry + 1] = mixed << 32 | min(work, low)
        if self.locks is not None:
            self.locks.release(bucket)

    def grown(self, buckets: int) -> Transpositions:
        low = 0xFFFFFFFF
        larger = Transpositions(self.width, buckets)
        with cython.nogil:
            for entry in range(WAYS * self.buckets):
                if self.heads[2 * entry]:
                    work = self.heads[2 * entry + 1] & low
                    larger.store(self.keys, entry * self.width, self.heads[2 * entry], work)
                if entry & 0x3FFFF == 0x3FFFF:
                    poll()
        return larger
