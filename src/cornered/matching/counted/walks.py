"""Augmenting walks of a b-matching, by a breadth-first search with blossoms from one place at a time.

This is general/blossom.py for counters, and that is the place to begin. A walk adds and drops a use of an
edge in turn. It reaches a place *even* if it must next add a use, and *odd* if it must drop one. It augments
if it begins even and ends odd, with slack at both ends. It may pass a place once in each state, and so drop
an edge twice: the search is Kocay and Stone's for balanced networks, on the places themselves.

A place's *state* is 2 * place + odd. Each place reached has a *record*, and the root's is 0. *Node* 2 *
record is the state that came first, by an arc of the tree, which is the record's *stem*. Node 2 * record + 1
is the other state, which comes round a blossom. A parent's record is always lower than its child's.

label[place]  0 if it is unseen, or 4 * its record + the bits EVEN and ODD for the states reached.
records       For each record, the fields STATE, PARENT, ARC and BASE.
bridges       For each record that has its second node, the fields NEAR, FAR, TAIL and BRIDGE.
queue         The nodes in the order that they were reached, each of which is scanned once.
walk, before  The `length` edges of the walk last traced, and how often each was used before it.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import POLL_USUALLY, Bytes, new_bytes, poll, scratch_ints, scratch_longs
    from cornered.matching.counted.hubs import HUB, TURN, HubTurns
    from cornered.matching.counted.uses import Uses

    EVEN, ODD, BOTH = 1, 2, 3
    SHORT = 64  # A tree outlives only walks as short as this, or one search could take quadratic time.
    GOING, FOUND = 0, 1  # whether a search goes on, or has been ended by a walk
    # A record: its first state, the node and arc that reached it, and a union-find link to its base.
    STATE, PARENT, ARC, BASE, FIELDS = range(5)
    # The walk to its second node goes to NEAR, over the arc BRIDGE of node TAIL, and from FAR backwards.
    NEAR, FAR, TAIL, BRIDGE = range(4)

    TURN_GAP = 64  # nodes scanned between the turns of hubs.py, so that hubs get a small share of the work
    LONG = 1 << 12  # nodes scanned, after which a search is likely to go on far beyond the cache
    # `settle` begins with patience for one place in this many, and PATIENCE_FLOOR more. So it ends early if
    # the first walks are already long.
    FIRST_SHARE = 16
    PATIENCE_FLOOR = 1 << 10  # So a small board is done with no flow.


class WalkSearch:
    """A workspace for searches from one root at a time, which change the b-matching `uses` in place."""

    def __init__(self, uses: Uses, present: Bytes) -> None:
        self.uses = uses
        graph, size = self.uses.links.graph, len(present)
        self.times, self.slack = self.uses.times, self.uses.slack
        self.start, self.heads, self.listed = graph.start, graph.heads, graph.listed
        self.edges, self.spacing = self.uses.links.edges, self.uses.links.spacing
        self.label = scratch_ints(size)
        self._hide_absent(present)
        self.records, self.bridges = scratch_ints(FIELDS * size), scratch_ints(FIELDS * size)
        self.queue = scratch_ints(2 * size)  # nodes
        self.hubs = HubTurns(uses)
        self.pending = scratch_ints(4 * size)  # the stack of _trace
        self.walk = scratch_ints(2 * size)  # for each edge, 2 * its number + whether it is dropped
        self.before = scratch_longs(2 * size)
        self.count = self.tail = self.length = self.work = self.polled = 0
        self.narrow = 0  # A walk drops no edge that has at most so many uses.
        self.gather_below = 0  # A walk may hand the root's slack to a place before this one.
        self.gather_at_hubs = False  # whether it may hand it to a hub
        self.probing = False  # whether a walk is only to be found, and not taken

    def _hide_absent(self, present: Bytes) -> None:
        """Make each present place unseen, and each absent one odd for good, so that no walk enters it."""
        for place in range(len(present)):
            self.label[place] = 0 if present[place] else ODD

    def _state(self, node: int) -> int:
        """Return the state that a node stands for."""
        return self.records[FIELDS * (node >> 1) + STATE] ^ (node & 1)

    def _node(self, label: int, odd: int) -> int:
        """Return the node for one state of the place that has this label."""
        return 2 * (label >> 2) + ((self.records[FIELDS * (label >> 2) + STATE] ^ odd) & 1)

    def _edge(self, place: int, arc: int) -> int:
        """Return the number of the edge of a place's arc."""
        return self.edges[arc] + place * self.spacing

    def _is_hub(self, place: int) -> bool:
        return self.listed != 0 and self.start[place + 1] - self.start[place] > HUB

    def _gathers(self, place: int) -> bool:
        """Return whether a walk that reaches a place even may end there, and hand it the root's slack."""
        return place < self.gather_below or (self.gather_at_hubs and self._is_hub(place))

    def _enqueue(self, node: int) -> None:
        self.queue[self.tail] = node
        self.tail += 1

    def _reach(self, state: int, parent: int, arc: int) -> int:
        """Give an unseen place a record, reached by `arc` from node `parent`. Queue and return its node."""
        record = self.count
        self.count += 1
        self.label[state >> 1] = 4 * record + EVEN + (state & 1)
        self.records[FIELDS * record + STATE] = state
        self.records[FIELDS * record + PARENT] = parent
        self.records[FIELDS * record + ARC] = arc
        self.records[FIELDS * record + BASE] = record
        self._enqueue(2 * record)
        return 2 * record

    def _find(self, record: int) -> int:
        """Return the record of the base of a record's outermost blossom, halving the chain of links to it."""
        while self.records[FIELDS * record + BASE] != record:
            above = self.records[FIELDS * self.records[FIELDS * record + BASE] + BASE]
            self.records[FIELDS * record + BASE] = above
            record = above
        return record

    def _stem(self, record: int) -> int:
        """Return how often a walk may take the stem of a record that is not the root. Two is enough."""
        if self.records[FIELDS * record + STATE] & 1:
            return 2
        parent = self._state(self.records[FIELDS * record + PARENT]) >> 1
        return self.times[self._edge(parent, self.records[FIELDS * record + ARC])]

    def _double(self, record: int, near: int, far: int, tail: int, arc: int) -> int:
        """Reach a place's second state, unless it has been, and take the walk if one can end there.

        Return FOUND if that ends the search, and otherwise GOING.
        """
        state = self.records[FIELDS * record + STATE]
        if self.label[state >> 1] & BOTH == BOTH:
            return GOING
        self.label[state >> 1] |= BOTH
        self.bridges[FIELDS * record + NEAR], self.bridges[FIELDS * record + FAR] = near, far
        self.bridges[FIELDS * record + TAIL], self.bridges[FIELDS * record + BRIDGE] = tail, arc
        self._enqueue(2 * record + 1)
        self.plain = False
        # A walk that ends at its own root needs two units there.
        if self.slack[state >> 1] > (record == 0) or (state & 1 and self._gathers(state >> 1)):
            return self._augment(2 * record + 1)
        return GOING

    def _shrink(self, node: int, facing: int, arc: int) -> int:
        """Make a blossom where an arc joins two nodes of one parity, and return FOUND or GOING.

        A walk can go out to either node, over the arc, and back from the other. So each base between them
        gets its second state. The later record climbs, until the two meet.
        """
        one, other = self._find(node >> 1), self._find(facing >> 1)
        # The arc may be the stem of this very node, if that is the odd second state of a base below the root.
        if one != other and node & 1 and one == node >> 1 and one and self._state(node) & 1:
            parent = self._state(self.records[FIELDS * one + PARENT]) >> 1
            if self._edge(parent, self.records[FIELDS * one + ARC]) == self._edge(
                self._state(node) >> 1, arc
            ):
                return GOING  # This is its own blossom's stem, whose one use is spent on the way in.
        near, far = facing, node
        while True:
            if one < other:
                one, other, near, far = other, one, far, near
            if self._double(one, near, far, node, arc):
                return FOUND
            # The blossom grows past the meeting point for as long as the way there can be walked twice.
            if one == other and (one == 0 or self._stem(one) < 2):
                return GOING
            above = self._find(self.records[FIELDS * one + PARENT] >> 1)
            self.records[FIELDS * one + BASE] = above
            one, other = above, above if one == other else other

    def _list_edge(self, tail: int, arc: int) -> None:
        """Add to `walk` the edge of an arc from node `tail`. A hub remembers the arc for later searches."""
        state = self._state(tail)
        edge = self._edge(state >> 1, arc)
        self.walk[self.length], self.before[self.length] = 2 * edge + (state & 1), self.times[edge]
        self.length += 1
        if self._is_hub(state >> 1):
            self.hubs.remember(state, arc)
            self.plain = False

    def _trace(self, node: int) -> None:
        """List in `walk` the edges from the root to a node, in no order.

        A second node's walk has two stretches, one to each end of its bridge. One of them waits in `pending`.
        """
        self.length = stop = top = 0
        while node != stop or top:
            fields = FIELDS * (node >> 1)
            if node == stop:
                top -= 2
                node, stop = self.pending[top], self.pending[top + 1]
            elif node & 1:
                self._list_edge(self.bridges[fields + TAIL], self.bridges[fields + BRIDGE])
                self.pending[top], self.pending[top + 1] = self.bridges[fields + FAR], node ^ 1
                top += 2
                node = self.bridges[fields + NEAR]
            else:
                node = self.records[fields + PARENT]
                self._list_edge(node, self.records[fields + ARC])

    def _augment(self, node: int) -> int:
        """Take the walk to a node as often as can be. Return FOUND, or GOING if the tree can grow on.

        A walk that ends even gains no pair, but moves a unit of slack from the root to its end.
        """
        if self.probing:
            return FOUND
        self._trace(node)
        root, end = self._state(0) >> 1, self._state(node) >> 1
        is_gain = self._state(node) & 1
        amount = min(self.slack[root], self.slack[end]) >> (root == end) if is_gain else 1
        # Taking it once shows which edges it drops twice.
        for index in range(self.length):
            self.times[self.walk[index] >> 1] += 1 - 2 * (self.walk[index] & 1)
        for index in range(self.length):
            lost = self.before[index] - self.times[self.walk[index] >> 1]
            amount = min(amount, self.before[index] >> (lost > 1) if lost > 0 else amount)
        # The tree is still valid if it has no blossom, the walk passed no hub, and no edge has run out.
        whole = self.plain and self.length < SHORT
        for index in range(self.length):
            self.times[self.walk[index] >> 1] += (amount - 1) * (1 - 2 * (self.walk[index] & 1))
            whole &= self.times[self.walk[index] >> 1] > 0
        self.slack[root] -= amount
        self.slack[end] -= amount if is_gain else -amount
        self.work += self.length
        return GOING if whole and self.slack[root] else FOUND

    def _scan(self, node: int, shift: int, odd: int, first: int, stop: int) -> int:
        """Follow the arcs range(first, stop) of a node, and return FOUND or GOING.

        An `odd` node follows only used edges. `shift` is what a grid adds to its offsets, and otherwise 0.
        """
        kind = ODD - odd  # how an arc from here reaches its head
        for arc in range(first, stop):
            if odd and self.times[self.edges[arc] + shift * self.spacing] <= self.narrow:
                continue
            other = self.heads[arc] + shift
            label = self.label[other]
            if not label:
                reached = self._reach(2 * other + 1 - odd, node, arc)
                is_end = self._gathers(other) if odd else self.slack[other] > 0
                if is_end and self._augment(reached):
                    return FOUND
            elif label & (BOTH - kind) and self._shrink(node, self._node(label, odd), arc):
                return FOUND
        return GOING

    def _meet_hub(self, state: int, is_long: bool) -> bool:
        """Give a hub that was just reached its first turn, and return whether that comes at once."""
        if is_long:
            self.hubs.hurry(state, 0)
        elif self.gather_at_hubs:
            self.hubs.wait(state, 0)  # One hub is enough, so the others wait while the first is tried.
        else:
            self.hubs.go_round(state, 0, TURN)
            return True
        return False

    def _search(self, root: int) -> int:
        """Grow a tree from a root, and return FOUND if a walk cut it short.

        Otherwise return GOING: no augmenting walk can ever enter this tree. Either way its labels stay.
        """
        self.count = self.tail = self.hubs.head = self.hubs.tail = self.hubs.top = head = 0
        next_turn = TURN_GAP * self.gather_at_hubs
        self.plain = True  # whether the tree can outlive a walk
        self._reach(2 * root, 0, 0)
        outcome = GOING
        while not outcome:
            has_turns = self.hubs.head < self.hubs.tail or self.hubs.top > 0
            # A long search finishes each cluster while it is in the cache, before a hub opens more.
            if has_turns and (head == self.tail or next_turn <= head < LONG):
                state, next_turn = self.hubs.take_turn(head >= LONG), head + TURN_GAP
                node, row = self._node(self.label[state >> 1], state & 1), state >> 1
                first, stop = self.hubs.first, self.hubs.stop
            elif head == self.tail:
                break
            else:
                node = self.queue[head]
                head += 1
                state = self._state(node)
                row = (state >> 1) & self.listed
                first, stop = self.start[row], self.start[row + 1]
                if stop - first > HUB and self.listed:
                    if not self._meet_hub(state, head >= LONG):
                        continue
                    first, stop = self.hubs.first, self.hubs.stop
            # Constant arguments let the compiler specialise the scan.
            if state & 1:
                outcome = self._scan(node, (state >> 1) - row, 1, first, stop)
            else:
                outcome = self._scan(node, (state >> 1) - row, 0, first, stop)
            self.work += stop - first + 1
            if self.work > self.polled:
                self.polled = self.work + POLL_USUALLY
                poll()
        return outcome

    def _unlabel(self) -> None:
        """Make the places of the latest tree unseen again."""
        for record in range(self.count):
            self.label[self.records[FIELDS * record + STATE] >> 1] = 0

    def _carry(self, root: int) -> None:
        """Look for a walk that is wide enough for half of a root's slack, and leave no tree standing.

        It follows a long search that took little, as each further unit might cost as long a search.
        """
        self.narrow = self.slack[root] // 2
        self._search(root)
        self._unlabel()
        self.narrow = 0

    def augment_from(self, root: int) -> bool:
        """Look for an augmenting walk from a place with slack, and return whether one was taken.

        No tree is left standing.
        """
        had = self.slack[root]
        with cython.nogil:
            self._search(root)
            self._unlabel()
        return self.slack[root] < had

    def can_spare(self, place: int) -> bool:
        """Return whether some maximum b-matching leaves a place short. This one must be maximum.

        A unit of the place is taken away for a moment. It can be spared if its partner then has a walk.
        """
        if self.slack[place]:
            return True
        arc = self.uses.used_arc(place)
        partner = self.uses.take_from(place, arc, 1)
        self.probing = True
        try:
            with cython.nogil:
                outcome = self._search(partner)
        finally:
            self._unlabel()
            self.probing = False
            self.uses.take_from(place, arc, -1)
        return outcome == FOUND

    def settle(self, patience: int, to_earlier: bool = False, to_hubs: bool = False) -> bool:
        """Search from each place with slack, keeping the trees that fail. Return whether that was done.

        It gives up once those that succeed have cost `patience` arcs for each place passed; 0 never does.

        A lone unit of slack may just be handed on, so that such units meet and none has to search far for
        another. Under `to_earlier` it goes to the first earlier place that can take it. Under `to_hubs` it
        goes to the first hub that can, and another call must then settle the hubs.
        """
        wasted = -patience * (len(self.label) // FIRST_SHARE + PATIENCE_FLOOR)
        with cython.nogil:
            if to_hubs:
                self.hubs.weigh()
            for place in range(len(self.label) - 1, -1, -1):
                while self.slack[place] and not self.label[place]:
                    if patience and wasted > patience * (len(self.label) - place):
                        with cython.gil:
                            return False
                    before = self.work
                    self.gather_below = place if to_earlier and self.slack[place] == 1 else 0
                    self.gather_at_hubs = to_hubs and self.slack[place] == 1 and not self._is_hub(place)
                    had = self.slack[place]
                    if self._search(place):
                        self._unlabel()
                        if self.count >= LONG and 1 < self.slack[place] > had // 2:
                            self._carry(place)
                        wasted += self.work - before
        return True

    def unsettled(self) -> Bytes:
        """Return flags for the present places that no kept tree reaches."""
        flags = flags_array = new_bytes(len(self.label))
        for place in range(len(flags)):
            flags[place] = self.label[place] == 0
        return flags_array

    def spare(self) -> Bytes:
        """Return flags for the spare places, once `settle` is done."""
        flags = flags_array = new_bytes(len(self.label))
        for place in range(len(flags)):
            flags[place] = self.label[place] & EVEN
        return flags_array
