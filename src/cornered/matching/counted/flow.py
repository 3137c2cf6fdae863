"""A maximum b-matching where no cycle is odd, by push-relabel. Its time does not depend on the counters.

One side *sends* and the other *receives*. A sender with slack takes a receiver's slack, or else evicts a
rival: a sender that uses that receiver, and is nearer to other slack. Each round *measures* the distances and
then lets the senders push. What a measure does not reach is *settled* for good. The method is Goldberg and
Tarjan's, with global relabelling.

In a corridor, each sender's slack would travel the whole way alone. So there a round *sweeps* from far to
near, and slack gathers as it goes. Then the sides change roles, so that the two directions close in on what
is left.

level[place] is at most the number of edges from it to a receiver with slack, on a way that leaves a sender by
any edge and a receiver by a used one. It is odd at a sender, and FAR where there is no way. used[edge] says
whether times[edge] is above `narrow`. The other arrays are explained where they are made.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import POLL_USUALLY, Bytes, new_bytes, new_ints, poll, scratch_together
    from cornered.matching.counted.spread import FOUR_WAYS, Spread
    from cornered.matching.counted.uses import Uses
    from cornered.matching.levels import fetch_lists

    FAR = 0x3FFFFFFF  # the level where there is no way: all ones, so that `| FAR` sets it with no branch
    HUB = 32  # Past this degree, a place does not scan all its arcs for each push.
    # What is live is *thin* if its depth is this many times its mean width. Sweeps and changes of role pay
    # there, and make a wide maze a half slower.
    THIN = 16
    TRIES = 2  # receivers that may refuse a sender in one turn
    AHEAD = 64  # senders that are read ahead together, where neighbours lie far apart in memory


class Flow:
    """A flow among the `unsettled` places of a bipartite b-matching, which it changes in place."""

    def __init__(self, uses: Uses, unsettled: Bytes, sending: int, narrow: int) -> None:
        """Prepare a flow from the side `sending`, which takes no use from an edge with at most `narrow`.

        Only with 0 is the result sure to be maximum.
        """
        self.uses, self.narrow = uses, narrow
        links, size = self.uses.links, len(unsettled)
        assert links.sides is not None
        self.times, self.slack = self.uses.times, self.uses.slack
        self.start, self.heads, self.listed = links.graph.start, links.graph.heads, links.graph.listed
        self.edges, self.spacing, self.sides = links.edges, links.spacing, links.sides
        # `live` has the places that are not settled, in order. `queue` is a ring of senders, `waiting` long
        # from `head`.
        self.level, self.live, self.queue = scratch_together([size, size + 1, size + 1])
        self.cursor = new_ints(size if self.listed else 0)  # of a hub: the arcs of no use at its level
        self.queued = new_bytes(size)
        self.ahead = new_ints(AHEAD)  # the places that are being read ahead
        self.spread = Spread(uses, unsettled, narrow, False)  # of a measure
        self.found, self.unseen, self.used = self.spread.found, self.spread.unseen, self.spread.used
        self.live_count = self.head = self.waiting = self.work = 0
        self.sending = sending
        self._list_live(unsettled)

    def _list_live(self, unsettled: Bytes) -> None:
        count = 0
        for place in range(len(unsettled)):
            self.level[place] = FAR
            self.live[count] = place
            count += unsettled[place]
        self.live_count = count

    def _enqueue(self, sender: int) -> None:
        """Put a sender at the back of the ring, unless it is waiting there already."""
        slot = self.head + self.waiting
        self.queue[slot if slot < len(self.queue) else slot - len(self.queue)] = sender
        self.waiting += 1 - self.queued[sender]
        self.queued[sender] = 1

    def _measure(self) -> int:
        """Make every level exact, by a search backwards from the receivers with slack. Return the depth."""
        # After a store to an array of bytes, the compiler would read each field again.
        live, found, levels = (
            cython.address(self.live[0]),
            cython.address(self.found[0]),
            cython.address(self.level[0]),
        )
        sides, slack, unseen = (
            cython.address(self.sides[0]),
            cython.address(self.slack[0]),
            cython.address(self.unseen[0]),
        )
        sending, tail, level = self.sending, 0, 0
        for index in range(self.live_count):
            place = found[tail] = live[index]
            is_sink = (sides[place] != sending) & (slack[place] > 0)
            levels[place], unseen[place] = FAR, 1 - is_sink
            tail += is_sink
        self.spread.head, self.spread.tail, self.sinks = 0, tail, tail
        before = self.spread.work
        while self.spread.head < self.spread.tail:
            for index in range(self.spread.head, self.spread.tail):
                self.level[self.found[index]] = level
            self.spread.advance(level & 1 == 1)
            level += 1
        self.work = self.spread.work - before
        return level

    def _queue_sources(self) -> None:
        """Settle the places that the measure missed. Queue the other senders that have slack, in order."""
        live, queue, levels = (
            cython.address(self.live[0]),
            cython.address(self.queue[0]),
            cython.address(self.level[0]),
        )
        queued, slack, unseen = (
            cython.address(self.queued[0]),
            cython.address(self.slack[0]),
            cython.address(self.unseen[0]),
        )
        kept = sources = 0
        for index in range(self.live_count):
            place = live[kept] = queue[sources] = live[index]
            is_reached = 1 - unseen[place]
            is_source = is_reached & levels[place] & (slack[place] > 0)
            unseen[place], queued[place] = 0, is_source
            kept += is_reached
            sources += is_source
        self.live_count, self.head, self.waiting = kept, 0, sources

    def _queue_sweep(self) -> None:
        """Queue all senders from far to near, so that a corridor is crossed once, and not by each place."""
        senders = 0
        for index in range(self.live_count - 1, -1, -1):
            place = self.queue[senders] = self.found[index]
            self.queued[place] = self.level[place] & 1
            senders += self.level[place] & 1
        self.waiting = senders

    def _level_over(self, arc: int, shift: int, by_use: bool) -> int:
        """Return the level of an arc's head, or FAR if only used edges count and this is none."""
        known = self.level[self.heads[arc] + shift]
        if by_use:
            known |= FAR & (self.used[self.edges[arc] + shift * self.spacing] - 1)
        return known

    def _choose_among(self, first: int, stop: int, shift: int, by_use: bool) -> int:
        """Return the arc of range(first, stop) whose head is nearest, and set `nearest` and `second`."""
        best, nearest, second = first, FAR, FAR
        for arc in range(first, stop):
            known = self._level_over(arc, shift, by_use)
            second = min(second, max(nearest, known))
            best = arc if known < nearest else best
            nearest = min(nearest, known)
        self.nearest, self.second = nearest, second
        self.work += stop - first
        return best

    def _choose(self, place: int, by_use: bool) -> int:
        """Return the arc to the nearest neighbour, whose level is `nearest`. No other is below `second`."""
        if self.spacing * 2 == FOUR_WAYS:
            return self._choose_among(0, FOUR_WAYS, place, by_use)
        row = place & self.listed
        first, stop = self.start[row], self.start[row + 1]
        # A hub takes the next arc that leads downhill, and scans them all only when none is left.
        if stop - first > HUB and self.listed:
            for arc in range(first + self.cursor[place], stop):
                self.work += 1
                self.nearest = self.second = self._level_over(arc, 0, by_use)
                if self.nearest < self.level[place]:
                    self.cursor[place] = arc - first
                    return arc
            self.cursor[place] = 0
        return self._choose_among(first, stop, place - row, by_use)

    def _evict(self, receiver: int, wanted: int, other_way: int) -> int:
        """Free up to `wanted` units of a full receiver, and return how many.

        They come from its nearest rival, and only if that is nearer than `other_way`, the level of the
        sender's second choice.
        """
        arc = self._choose(receiver, True)
        if self.nearest >= other_way:
            self.level[receiver] = min(self.nearest + 1, FAR)
            return 0
        shift = receiver & ~self.listed
        rival, edge = self.heads[arc] + shift, self.edges[arc] + shift * self.spacing
        amount = min(wanted, self.times[edge])
        self.times[edge] -= amount
        self.slack[rival] += amount
        is_kept = self.times[edge] > self.narrow
        onward = self.nearest if is_kept else self.second
        self.level[receiver] = min(onward + 1, other_way + 2, FAR)  # The sender is now a rival too.
        self.used[edge] = is_kept
        self._enqueue(rival)
        return amount

    def _discharge(self, sender: int) -> None:
        """Place a sender's slack with its nearest receivers, while it has some, a way on and tries left."""
        shift, tries = sender & ~self.listed, TRIES
        while self.slack[sender]:
            arc = self._choose(sender, False)
            if self.nearest == FAR:
                self.level[sender] = FAR
                return
            receiver, edge = self.heads[arc] + shift, self.edges[arc] + shift * self.spacing
            other_way = self.second
            if self.slack[receiver]:
                amount = min(self.slack[sender], self.slack[receiver])
                self.slack[receiver] -= amount
                self.level[receiver] = 2 * (self.slack[receiver] == 0)
            else:
                # From the receiver, a way back through this sender goes on by its other way.
                self.level[sender] = min(other_way + 1, FAR)
                amount = self._evict(receiver, self.slack[sender], other_way)
            self.level[sender] = min(self.level[receiver] + 1, other_way + 1, FAR)
            self.slack[sender] -= amount
            self.times[edge] += amount
            self.used[edge] = self.times[edge] > self.narrow
            tries -= amount == 0
            if not tries:
                # A sender that is cut off from all slack would climb for ever: let a measure find it out.
                self._enqueue(sender)
                return

    def _guess(self, count: int, by_use: bool) -> None:
        """Fetch what the places of ahead[:count] need to choose, and replace each by its likely choice.

        Each of them has an arc, since a measure reached it. The reads of one loop do not wait for each other.
        """
        fetched = fetch_lists(self.uses.links.graph, self.ahead, 0, count)
        for index in range(count):
            first, stop = self.start[self.ahead[index]], self.start[self.ahead[index] + 1]
            fetched ^= self.edges[first] ^ self.edges[stop - 1] ^ self.slack[self.ahead[index]]
        for index in range(count):
            first, stop = self.start[self.ahead[index]], self.start[self.ahead[index] + 1]
            self.ahead[index] = self._choose_among(first, min(stop, first + HUB), 0, by_use)
        for index in range(count):
            arc = self.ahead[index]
            self.ahead[index] = self.heads[arc]
            fetched ^= self.times[self.edges[arc]]
        self.spread.fetched ^= fetched

    def _read_ahead(self) -> None:
        """Bring the next senders and their likely receivers into the cache. This counts as no work."""
        count, work = min(AHEAD, self.waiting, len(self.queue) - self.head), self.work
        for index in range(count):
            self.ahead[index] = self.queue[self.head + index]
        self._guess(count, False)
        self._guess(count, True)
        self.work = work

    def _push(self) -> None:
        """Discharge all that wait, and go on in the order of eviction for half of a measure's work."""
        wave, allowed = self.waiting, self.work // 2
        done = polled = self.work = 0
        while self.waiting and (done < wave or self.work < allowed):
            if done % AHEAD == 0 and self.uses.links.scattered:
                self._read_ahead()
            sender = self.queue[self.head]
            self.head = self.head + 1 if self.head + 1 < len(self.queue) else 0
            self.waiting -= 1
            self.queued[sender] = 0
            self._discharge(sender)
            done += 1
            if self.work + done > polled + POLL_USUALLY:
                polled = self.work + done
                poll()

    def maximise(self, few: float) -> bool:
        """Measure and push in rounds, until no sender with slack can reach a receiver that has some.

        Return whether that was done. It stops sooner once the senders with slack are under the share `few` of
        the live places, unless those are thin.
        """
        least = 2 * len(self.level) + 1
        with cython.nogil:
            while len(self.heads):  # With no edge there is nothing to push, and no list to point into.
                poll()
                depth = self._measure()
                self._queue_sources()
                # Progress is a fall in the live places, or in those of either side that have slack.
                left = self.live_count + self.waiting + self.sinks
                is_thin = depth > THIN * self.live_count // max(depth, 1)
                if self.waiting and is_thin:
                    self._queue_sweep()
                self._push()
                if not self.waiting:
                    break
                if not is_thin and self.waiting < few * self.live_count:
                    with cython.gil:
                        return False
                # Levels only rise while the roles stay. So changing them only on progress bounds the rounds.
                if is_thin and left < least:
                    least, self.sending = left, 1 - self.sending
        return True

    def unsettled(self) -> Bytes:
        """Return flags for the live places."""
        flags = flags_array = new_bytes(len(self.level))
        for index in range(self.live_count):
            flags[self.live[index]] = 1
        return flags_array
