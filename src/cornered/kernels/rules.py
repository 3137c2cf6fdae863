"""What the search needs to know of a game: its positions as keys, and how a move changes and shrinks one.

The token stands at a junction, which offers places; entering a place leads to a junction. A key is the
junction and every counter, packed whole. `open` and `play` write the key that a move reaches, without
the places that can no longer matter. They return MOVER_WINS or MOVER_LOSES if that already decides the
position, and otherwise the number of moves left to the mover.
"""

from __future__ import annotations

import cython

from cornered.kernels.memory import Bytes, Ints, Longs, Words, new_bytes, new_ints, new_longs, new_words

if not cython.compiled:
    from cornered.kernels.adjacency import ABSENT, FREE, Adjacency
    from cornered.kernels.blossom import Forest
    from cornered.kernels.sweep import FRESH, LOSING, STUCK, WINNING, Sweep

    MOVER_WINS, MOVER_LOSES = -1, 0


class Rules:
    def __init__(self, offers: Adjacency, leads: Ints, counters: Longs, graph: Adjacency) -> None:
        self.offers = offers
        self.leads = leads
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
        self.verdict = verdict = new_bytes(graph.size)
        self.stay = stay = new_bytes(graph.size)
        self.sweep = Sweep(graph, verdict, stay)
        self.steps = 0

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

    def load(self, keys: Words, at: int) -> None:
        """Prepare to play the moves of a position."""

    def play(self, place: int, keys: Words, parent: int, at: int) -> int:
        """Enter `place` from the position loaded, whose key is at `parent`."""
        return MOVER_LOSES


class PlaceRules(Rules):
    """Any board: each place is its own junction, which offers its neighbours and, by a loop, itself."""

    def __init__(
        self, offers: Adjacency, graph: Adjacency, one_way: Adjacency, loops: Bytes, counters: Longs
    ) -> None:
        leads = new_ints(graph.size)
        for place in range(graph.size):
            leads[place] = place
        Rules.__init__(self, offers, leads, counters, graph)
        self.one_way = one_way  # the arcs that have no reverse
        self.loops = loops
        self.mate = mate = new_ints(graph.size, ABSENT)
        self.forest = Forest(graph, mate)
        self.queue = new_ints(graph.size + 1)

    def open(self, place: int, keys: Words, at: int) -> int:
        for each in range(len(self.counts)):
            self.counts[each] = self.initial[each]
        return self.play(place, keys, at, at)

    def load(self, keys: Words, at: int) -> None:
        for place in range(len(self.counts)):
            self.counts[place] = self.count(keys, at, place)

    def play(self, place: int, keys: Words, parent: int, at: int) -> int:
        self.counts[place] -= 1
        outcome = self._reduce(place, keys, at)
        self.counts[place] += 1
        return outcome

    def _is_matchable(self) -> bool:
        """Whether the component just marked FRESH is reversible, with every counter 1."""
        for index in range(self.sweep.first, self.sweep.stop):
            place = self.sweep.members[index]
            if self.counts[place] != 1:
                return False
            for arc in range(self.one_way.start[place], self.one_way.start[place + 1]):
                if self.verdict[self.one_way.heads[arc]] == FRESH:
                    return False
        return True

    def _match(self) -> int:
        count = self.sweep.stop - self.sweep.first
        for index in range(count):
            self.queue[index] = self.sweep.members[self.sweep.first + index]
            self.mate[self.queue[index]] = FREE
        self.forest.grow_all(self.queue, count)
        for index in range(count):
            place = self.queue[index]
            self.verdict[place] = WINNING if self.forest.is_spare(place) else LOSING
            self.forest.forget(place)
        return 0

    def _reduce(self, token: int, keys: Words, at: int) -> int:
        start, heads = self.offers.start, self.offers.heads
        self.steps += len(self.counts) + len(heads)
        for place in range(len(self.counts)):
            self.verdict[place] = FRESH if self.counts[place] else LOSING
            self.stay[place] = self.loops[place] & ~self.counts[place]
        self.sweep.ranked = 0
        for arc in range(start[token], start[token + 1]):
            self.sweep.visit(heads[arc])
        self.sweep.queue_groups()
        while self.sweep.advance():
            self.sweep.mark(FRESH)
            if self._is_matchable():
                self._match()
            else:
                self.sweep.mark(STUCK)
        for arc in range(start[token], start[token + 1]):
            if self.verdict[heads[arc]] == WINNING:
                return MOVER_WINS
        # Keep the unsettled places that the token can reach through unsettled places.
        self.clear(keys, at, token)
        self.queue[0] = token
        head, tail = 0, 1
        moves = 0
        while head < tail:
            place = self.queue[head]
            for arc in range(start[place], start[place + 1]):
                other = heads[arc]
                if self.verdict[other] == STUCK:
                    self.verdict[other] = LOSING
                    self.write(keys, at, other, self.counts[other])
                    self.queue[tail] = other
                    tail += 1
            if head == 0:
                moves = tail - 1
            head += 1
        return moves


class LetterRules(Rules):
    """A word chain: letters are junctions, and a place is a class of words with the same two ends.

    Opposite classes cancel in pairs, and so do loops, because the winner can answer one with the other.
    That is done once, by `open`: later moves only remove words.
    """

    def __init__(self, offers: Adjacency, leads: Ints, opposite: Ints, counters: Longs) -> None:
        # The live classes of the position loaded, as a graph on letters. One more letter is always won
        # for the mover, and so stands in for the head of a class that has just run out.
        self.start = start = new_ints(offers.size + 2)
        self.heads = heads = new_ints(len(leads) + 1)
        self.classes = new_ints(len(leads) + 1)
        Rules.__init__(self, offers, leads, counters, Adjacency(offers.size + 1, start, heads))
        self.opposite = opposite  # itself for a loop, and -1 for a class that has none
        self.entries = new_ints(offers.size)  # live classes into each letter, loops apart
        self.queue = new_ints(offers.size)
        self.loaded = 0

    def _list_live(self) -> None:
        kept = 0
        for letter in range(self.offers.size):
            self.stay[letter] = self.entries[letter] = 0
        for letter in range(self.offers.size):
            for place in range(self.offers.start[letter], self.offers.start[letter + 1]):
                live = self.counts[place] > 0
                self.heads[kept] = self.leads[place]
                self.classes[kept] = place
                kept += live
                if self.leads[place] == letter:
                    self.stay[letter] = live
                else:
                    self.entries[self.leads[place]] += live
            self.start[letter + 1] = kept
        self.steps += len(self.counts)

    def open(self, place: int, keys: Words, at: int) -> int:
        for each in range(len(self.counts)):
            other = self.opposite[each]
            count = self.initial[each] - (each == place)
            if other == each:
                count &= 1
            elif other >= 0:
                count -= self.initial[other] - (other == place)
            self.counts[each] = max(count, 0)
        self._list_live()
        return self._reduce(self.leads[place], keys, at)

    def load(self, keys: Words, at: int) -> None:
        self.loaded = self.junction(keys, at)
        for place in range(len(self.counts)):
            self.counts[place] = self.count(keys, at, place)
        self._list_live()

    def play(self, place: int, keys: Words, parent: int, at: int) -> int:
        first, last = self.loaded, self.leads[place]
        self.steps += self.width + 8
        remaining = self.start[first + 1] - self.start[first] - self.stay[first]
        if first == last or self.counts[place] > 1 or (remaining > 1 and self.entries[last] > 1):
            # No letter has lost its last way in or out, so there is little to gain by reducing.
            for word in range(self.width):
                keys[at + word] = keys[parent + word]
            value = 1
            keys[at + self.word[place + 1]] -= value << self.shift[place + 1]
            keys[at] += last - first
            return self.start[last + 1] - self.start[last] - (first == last)
        arc = self.start[first]
        while self.classes[arc] != place:
            arc += 1
        self.heads[arc] = self.offers.size
        outcome = self._reduce(last, keys, at)
        self.heads[arc] = last
        return outcome

    def _reduce(self, token: int, keys: Words, at: int) -> int:
        # A letter is a winning start for the sweep when the mover at that letter loses.
        self.steps += 2 * self.start[self.offers.size]
        for letter in range(self.offers.size):
            self.verdict[letter] = FRESH
        self.verdict[self.offers.size] = LOSING
        self.sweep.ranked = 0
        self.sweep.visit(token)
        self.sweep.queue_groups()
        while self.sweep.advance():
            self.sweep.mark(STUCK)
        if self.verdict[token] != STUCK:
            return MOVER_LOSES if self.verdict[token] == WINNING else MOVER_WINS
        self.clear(keys, at, token)
        self.queue[0] = token
        self.verdict[token] = FRESH
        head, tail = 0, 1
        moves = 0
        while head < tail:
            letter = self.queue[head]
            for arc in range(self.start[letter], self.start[letter + 1]):
                other = self.heads[arc]
                if self.verdict[other] == STUCK:
                    self.verdict[other] = FRESH
                    self.queue[tail] = other
                    tail += 1
                if self.verdict[other] == FRESH:
                    self.write(keys, at, self.classes[arc], self.counts[self.classes[arc]])
                    moves += head == 0
            head += 1
        return moves
