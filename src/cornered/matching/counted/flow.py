"""A nearly maximum b-matching, in time that does not depend on the counters.

Each place sends up to its counter to its neighbours and receives up to its counter. A maximum such flow,
halved, is a maximum fractional b-matching. Rounding it loses half a pair for each odd closed trail, and so
nothing in a bipartite graph. The flow is found by FIFO push-relabel.

Edge e joins ends[2e] and ends[2e + 1]. Arc a goes from ends[a] to ends[a ^ 1].
"""

from __future__ import annotations

import cython

from cornered.core.memory import Ints, Longs, copied, new_bytes, new_ints, new_longs

if not cython.compiled:
    from cornered.core.adjacency import Adjacency
    from cornered.core.memory import poll

    FAR = 0x3FFFFFFF


class CoverFlow:
    def __init__(self, arcs: Adjacency, ends: Ints, counters: Longs) -> None:
        size = arcs.size
        self.arcs = arcs  # the arcs out of each place
        self.ends = ends
        self.flow = new_longs(len(ends))
        self.excess = copied(counters)  # still to send
        self.room = copied(counters)  # still to receive
        self.level = new_ints(size)  # at most the evictions between a receiver and spare room
        self.low = new_ints(size)  # at most the level of any receiver that a sender reaches
        self.next_out = new_ints(size)  # the arcs before these cursors are of no use until a relabel
        self.next_in = new_ints(size)
        self.queue = new_ints(size)
        self.active = new_ints(size)  # senders with excess, for this pass and the next
        self.later = new_ints(size)
        self.later_count = self.steps = 0

    def _measure(self) -> int:
        """Make every level exact, by a search backwards from the receivers with room."""
        head = tail = 0
        for place in range(self.arcs.size):
            self.next_out[place] = self.next_in[place] = self.arcs.start[place]
            self.low[place] = self.level[place] = FAR
            if self.room[place]:
                self.level[place] = 0
                self.queue[tail] = place
                tail += 1
        while head < tail:
            receiver = self.queue[head]
            head += 1
            for slot in range(self.arcs.start[receiver], self.arcs.start[receiver + 1]):
                sender = self.ends[self.arcs.heads[slot] ^ 1]
                if self.low[sender] != FAR:
                    continue
                self.low[sender] = self.level[receiver]
                for out in range(self.arcs.start[sender], self.arcs.start[sender + 1]):
                    arc = self.arcs.heads[out]
                    if self.flow[arc] and self.level[self.ends[arc ^ 1]] == FAR:
                        self.level[self.ends[arc ^ 1]] = self.low[sender] + 1
                        self.queue[tail] = self.ends[arc ^ 1]
                        tail += 1
            if head & 0x7FFFF == 0:
                poll()
        self.steps = 0
        return 0

    def _discharge(self, sender: int) -> None:
        first, stop = self.arcs.start[sender], self.arcs.start[sender + 1]
        raised = False
        while self.excess[sender] and self.low[sender] < FAR:
            self.steps += 1
            if self.next_out[sender] == stop:
                if raised:
                    # A sender that is cut off from all room would climb for ever: let a measure find it out.
                    self.later[self.later_count] = sender
                    self.later_count += 1
                    return
                raised = True
                nearest = FAR
                self.steps += stop - first
                for slot in range(first, stop):
                    nearest = min(nearest, self.level[self.ends[self.arcs.heads[slot] ^ 1]])
                self.low[sender] = nearest
                self.next_out[sender] = first
                continue
            arc = self.arcs.heads[self.next_out[sender]]
            receiver = self.ends[arc ^ 1]
            if self.level[receiver] != self.low[sender]:
                self.next_out[sender] += 1
            elif self.room[receiver]:
                amount = min(self.excess[sender], self.room[receiver])
                self.room[receiver] -= amount
                self.excess[sender] -= amount
                self.flow[arc] += amount
            else:
                self._evict(arc)

    def _evict(self, arc: int) -> None:
        """Take a full receiver's flow from a sender that is nearer to room, or else raise its level."""
        sender, receiver = self.ends[arc], self.ends[arc ^ 1]
        first, stop = self.arcs.start[receiver], self.arcs.start[receiver + 1]
        for slot in range(self.next_in[receiver], stop):
            held = self.arcs.heads[slot] ^ 1
            rival = self.ends[held]
            if self.flow[held] and self.low[rival] < self.level[receiver]:
                amount = min(self.excess[sender], self.flow[held])
                self.flow[held] -= amount
                self.flow[arc] += amount
                self.excess[sender] -= amount
                if not self.excess[rival]:
                    self.later[self.later_count] = rival
                    self.later_count += 1
                self.excess[rival] += amount
                self.next_in[receiver] = slot
                return
        lowest = FAR - 1
        self.steps += stop - first
        for slot in range(first, stop):
            held = self.arcs.heads[slot] ^ 1
            if self.flow[held]:
                lowest = min(lowest, self.low[self.ends[held]])
        self.level[receiver] = lowest + 1
        self.next_in[receiver] = first

    def _maximise(self) -> int:
        count = self.arcs.size
        for place in range(count):
            self.active[place] = place
        self._measure()
        while count:
            self.later_count = 0
            for index in range(count):
                self._discharge(self.active[index])
                if self.steps > self.arcs.size + len(self.ends):
                    poll()
                    self._measure()
                elif index & 0x7FFFF == 0x7FFFF:
                    poll()
            count = self.later_count
            for index in range(count):
                self.active[index] = self.later[index]
        return 0

    def _round_trail(self, place: int, times: Longs) -> int:
        """Round halves down and up in turn, walking until none is left at the place reached. Return it."""
        up = False
        while self.next_out[place] < self.arcs.start[place + 1]:
            arc = self.arcs.heads[self.next_out[place]]
            self.next_out[place] += 1
            if self.flow[arc]:
                self.flow[arc] = self.flow[arc ^ 1] = 0
                times[arc >> 1] += up
                up = not up
                place = self.ends[arc ^ 1]
        return place

    def fill(self, times: Longs, slack: Longs) -> int:
        """Set how often each edge is used, and take that from `slack`, which starts as the counters."""
        unpaired = new_bytes(self.arcs.size)
        with cython.nogil:
            self._maximise()
            for edge in range(len(times)):
                doubled = self.flow[2 * edge] + self.flow[2 * edge + 1]
                times[edge] = doubled >> 1
                self.flow[2 * edge] = self.flow[2 * edge + 1] = doubled & 1
                unpaired[self.ends[2 * edge]] ^= doubled & 1
                unpaired[self.ends[2 * edge + 1]] ^= doubled & 1
            for place in range(self.arcs.size):
                self.next_out[place] = self.arcs.start[place]
            # A place with an odd number of halves has half a unit to spare, so a trail may end there.
            for place in range(self.arcs.size):
                if unpaired[place]:
                    unpaired[self._round_trail(place, times)] = 0
            for place in range(self.arcs.size):
                self._round_trail(place, times)
            for arc in range(len(self.ends)):
                slack[self.ends[arc]] -= times[arc >> 1]
        return 0
