"""A row whose counters change. Only their parities matter, so adding to a range flips it or does nothing.

A query walks from the range's end leftwards. Its state, `skip`, is how many more places lie within reach of
the last winning start. Bits hold the places in that order, 64 to a leaf of a binary tree. A node remembers
what each state becomes on the way through it, until something under it changes. A flip is O(log n), and a
query O(min(reach, n / reach) log n), amortised.

Node 1 is the root, node v has the children 2v and 2v + 1, and the leaves, at level 0, begin at `leaves`.
During a walk, `inverted` is the parity of the flips that began before the leaf in hand. A node remembers each
state twice, for the two values of that.
"""

from __future__ import annotations

import cython

from cornered.core import bits

if not cython.compiled:
    from cornered.core.memory import Longs, new_bytes, new_ints, new_longs, new_words, poll

    SKIP_BITS = 28  # A state fits in so many bits, as no row has more places.
    LEVELS = 32  # more than any tree has
    STATES_FOR_A_LEAF = 16  # A node remembers every state if that is at most so many for each leaf.
    POLL_SHIFT = 20  # Poll once 2^20 nodes and operations have been handled.
    ADD = 1  # the first number of an operation `1 l r d`
    ASK = 2  # that of `2 l r`

DE_BRUIJN = bits.DE_BRUIJN


class ParityTree:
    """The parities of a changing row, which say who wins any range of it."""

    def __init__(self, counters: Longs, reach: int) -> None:
        self.length = len(counters)
        self.reach = min(reach, self.length)
        leaves = 1 << (len(counters) // 64).bit_length()
        self.leaves = leaves
        # A place's parity is its bit, inverted once for each flip that began in an earlier leaf.
        self.bits = new_words(leaves)
        self.flips = new_words(2 * leaves)  # how many began under each node
        # Nodes much longer than the reach remember every state, and the others only 0.
        self.states = new_longs(LEVELS)
        self.memory_start = new_longs(LEVELS)
        size = 0
        for level in range(leaves.bit_length()):
            self.states[level] = self.reach + 1 if STATES_FOR_A_LEAF << level > self.reach else 1
            self.memory_start[level] = size - 2 * self.states[level] * (leaves >> level)
            size += 2 * self.states[level] * (leaves >> level)
        self.memory = new_words(size)  # 1 + the node's flips at the time, above the state that came out
        self.cover = new_ints(4 * LEVELS)  # (node, level) for each node that a walk crosses whole
        self.waiting = new_longs(LEVELS)  # by level: where to remember the node under way, or -1
        self.position = bits.bit_table()
        self.inverted = self.work = 0
        self._fill(counters)

    def _fill(self, counters: Longs) -> None:
        """Set a bit for each odd counter, from the row's right end."""
        for at in range(self.length):
            odd = counters[self.length - 1 - at] & 1
            self.bits[at >> 6] |= odd << (at & 63)

    def _flip_from(self, at: int) -> None:
        """Flip every place from bit `at` on: at once within its leaf, and by `flips` for the later leaves."""
        ones = 0
        self.bits[at >> 6] ^= ~ones << (at & 63)
        node = self.leaves + (at >> 6)
        while node:
            self.flips[node] += 1
            node >>= 1

    def flip(self, start: int, stop: int) -> None:
        """Flip the parities of [start, stop)."""
        self._flip_from(self.length - stop)
        self._flip_from(self.length - start)

    def _scan(self, leaf: int, first: int, stop: int, skip: int) -> int:
        """Walk through the bits of a leaf from `first` up to `stop`, and return the state that comes out."""
        count = stop - first
        if skip >= count:
            return skip - count
        # The odd places among those bits, less the first `skip`. The lowest wins, and hides those in its
        # reach.
        odd = (self.bits[leaf] ^ -self.inverted) << (64 - stop) >> (64 - count + skip) << skip
        if not odd:
            return 0
        shift = min(self.reach, 63)
        chosen = odd
        while odd:
            chosen = odd & -odd
            odd &= -(chosen << shift << 1)
        return max(self.position[DE_BRUIJN * chosen >> 58] + self.reach + 1 - count, 0)

    def _cross(self, top: int, level: int, skip: int) -> int:
        """Walk through a whole node, going down only where nothing is remembered. Return the new state."""
        node = top
        while True:
            self.work += 1
            slot = self.memory_start[level] + 2 * (self.states[level] * node + skip) + self.inverted
            if skip >= self.states[level]:
                slot = -1
            if slot >= 0 and self.memory[slot] >> SKIP_BITS == self.flips[node] + 1:
                skip = self.memory[slot] & ((1 << SKIP_BITS) - 1)
            elif skip >> level >= 64:
                skip -= 64 << level
            elif level:
                self.waiting[level] = slot
                node, level = 2 * node, level - 1
                continue
            else:
                skip = self._scan(node - self.leaves, 0, 64, skip)
                self._remember(slot, node, skip)
            self.inverted ^= self.flips[node] & 1
            while node != top and node & 1:
                node, level = node >> 1, level + 1
                self._remember(self.waiting[level], node, skip)
            if node == top:
                return skip
            node += 1

    def _remember(self, slot: int, node: int, skip: int) -> None:
        """Keep the state that came out of a node, unless `slot` is -1. A flip under the node voids it."""
        if slot >= 0:
            self.memory[slot] = self.flips[node] + 1 << SKIP_BITS | skip

    def _cross_leaves(self, first: int, stop: int, skip: int) -> int:
        """Walk through the leaves from `first` up to `stop`, by the fewest nodes. Return the new state."""
        # The nodes that cover the leaves, with their levels: growing ones from the front, then shrinking.
        low, high = self.leaves + first, self.leaves + stop
        front, back, level = 0, 4 * LEVELS - 2, 0
        while low < high:
            self.cover[front], self.cover[front + 1] = low, level
            self.cover[back], self.cover[back + 1] = high - 1, level
            front += 2 * (low & 1)
            back -= 2 * (high & 1)
            low, high, level = low + 1 >> 1, high >> 1, level + 1
        for at in range(0, front, 2):
            skip = self._cross(self.cover[at], self.cover[at + 1], skip)
        for at in range(back + 2, 4 * LEVELS, 2):
            skip = self._cross(self.cover[at], self.cover[at + 1], skip)
        return skip

    def mover_wins(self, start: int, stop: int) -> bool:
        """Say whether the mover wins with the token placed on `start`, and play within [start, stop)."""
        first, last = self.length - (stop if self.reach else start + 1), self.length - 1 - start
        node, before = self.leaves + (first >> 6), 0
        while node > 1:
            before ^= self.flips[node - 1] & node
            node >>= 1
        self.inverted = before & 1
        skip = 0
        if first >> 6 < last >> 6:
            skip = self._scan(first >> 6, first & 63, 64, 0)
            self.inverted ^= self.flips[self.leaves + (first >> 6)] & 1
            skip = self._cross_leaves((first >> 6) + 1, last >> 6, skip)
            first = 0
        skip = self._scan(last >> 6, first & 63, last & 63, skip)
        return skip > 0 or (self.bits[last >> 6] >> (last & 63) ^ self.inverted) & 1 == 0

    def run(self, script: Longs, first: int, count: int) -> tuple[bytes, int, int]:
        """Do `count` operations, each `1 l r d` to add or `2 l r` to ask, and stop before any bad one.

        Give the answers from operation `first` on, the operations done, and the numbers used.
        """
        answers = answer_array = new_bytes(len(script) // 3)
        at = done = asked = 0
        with cython.nogil:
            while done < count and at + 3 <= len(script):
                kind, left, right = script[at], script[at + 1], script[at + 2]
                if not 1 <= left <= right <= self.length:
                    break
                if kind == ASK:
                    if done >= first:
                        answers[asked] = self.mover_wins(left - 1, right)
                        asked += 1
                elif kind != ADD or at + 3 == len(script):
                    break
                elif script[at + 3] & 1:
                    self.flip(left - 1, right)
                at += 5 - kind  # An addition has four numbers, and a question three.
                done += 1
                self.work += 1
                if self.work >> POLL_SHIFT:
                    self.work = poll()
        return bytes(answer_array[:asked]), done, at
