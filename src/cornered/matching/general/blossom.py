"""Edmonds' search for any graph, with Gabow's labels. O(m log n) for each augmenting path at worst.

Trees grow from free roots, alone or all at once. An augmenting path fells only the trees that it joins.
When nothing more can grow, the even places are the set D of the Gallai-Edmonds decomposition: the
places that some maximum matching spares.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.adjacency import ABSENT, FREE, Adjacency
    from cornered.core.memory import Bytes, Ints, new_bytes, new_ints, poll, scratch_ints
    from cornered.matching.bipartite.nearby import NearSearch
    from cornered.matching.frontier import fetch_lists
    from cornered.matching.greedy import is_scattered

    UNSEEN, ODD, NOBODY, LOOKAHEAD = 0, -1, -1, 48
    # Each even place has a node: a record of these fields. Nodes are handed out in the order of the search,
    # so a small tree stays in the cache however its places are numbered.
    PLACE = 0
    BASE = 1  # union-find over nodes, whose leaders are the bases of blossoms
    TREE = 2  # its root's node
    DEPTH = 3  # larger than that of every base above it
    NEAR = 4  # the node above its mate, or one end of the bridge that made it even
    FAR = 5  # NOBODY, or the bridge's other end
    NEXT = 6  # the next node of its tree, or of the recycled ones
    FIELDS = 7


class Forest:
    def __init__(self, graph: Adjacency, mate: Ints) -> None:
        size = graph.size
        self.graph = graph
        self.mate = mate
        self.label = new_ints(size)  # UNSEEN, ODD, or an even place's node, as an index into `nodes`
        self.nodes = scratch_ints(FIELDS * (size + 1))
        self.used = FIELDS
        self.recycled = NOBODY
        self.pending = scratch_ints(size + 2)  # the stack of _rematch
        # A ring of even places to scan, and of felled places that another tree may adopt.
        self.queue = scratch_ints(size)
        self.queued = new_bytes(size)
        self.head = self.waiting = self.steps = self.fetched = self.ahead = 0
        self.crowded = False  # whether several trees grow at once
        self.scattered = is_scattered(graph, size)  # if so, it reads ahead

    def _enqueue(self, place: int) -> None:
        if self.crowded:
            if self.queued[place]:
                return
            self.queued[place] = 1
        slot = self.head + self.waiting
        self.queue[slot if slot < self.graph.size else slot - self.graph.size] = place
        self.waiting += 1

    def _dequeue(self) -> int:
        place = self.queue[self.head]
        if self.crowded:
            self.queued[place] = 0
        self.waiting -= 1
        self.head = self.head + 1 if self.waiting and self.head + 1 < self.graph.size else 0
        return place

    def _make_even(self, place: int, tree: int, near: int, far: int, depth: int) -> int:
        if self.recycled == NOBODY:
            node = self.used
            self.used += FIELDS
        else:
            node = self.recycled
            self.recycled = self.nodes[node + NEXT]
        self.label[place] = node
        self.nodes[node + PLACE] = place
        self.nodes[node + BASE] = node
        self.nodes[node + DEPTH] = depth
        self.nodes[node + NEAR] = near
        self.nodes[node + FAR] = far
        if tree == NOBODY:
            self.nodes[node + TREE], self.nodes[node + NEXT] = node, NOBODY
        else:
            self.nodes[node + TREE], self.nodes[node + NEXT] = tree, self.nodes[tree + NEXT]
            self.nodes[tree + NEXT] = node
        self._enqueue(place)
        return node

    def _plant(self, root: int) -> int:
        return self._make_even(root, NOBODY, NOBODY, NOBODY, 0)

    def _attach(self, node: int, odd: int) -> None:
        self.label[odd] = ODD
        self._make_even(self.mate[odd], self.nodes[node + TREE], node, NOBODY, self.nodes[node + DEPTH] + 1)

    def _find(self, node: int) -> int:
        while self.nodes[node + BASE] != node:
            self.nodes[node + BASE] = self.nodes[self.nodes[node + BASE] + BASE]
            node = self.nodes[node + BASE]
        return node

    def _shrink(self, one: int, other: int) -> None:
        """Close the odd cycle through the bridge one-other: its odd places become even."""
        lower, upper = self._find(one), self._find(other)
        while lower != upper:
            if self.nodes[lower + DEPTH] < self.nodes[upper + DEPTH]:
                lower, upper = upper, lower
            above = self._find(self.nodes[lower + NEAR])
            odd = self.mate[self.nodes[lower + PLACE]]
            node = self._make_even(odd, self.nodes[one + TREE], one, other, self.nodes[lower + DEPTH])
            self.nodes[lower + BASE] = self.nodes[node + BASE] = above
            lower = above

    def _rematch(self, node: int, partner: int) -> None:
        """Give an even place a new partner, flipping the alternating path from it to its root."""
        top = 0
        while True:
            place = self.nodes[node + PLACE]
            former = self.mate[place]
            self.mate[place] = partner
            near, far = self.nodes[node + NEAR], self.nodes[node + FAR]
            if former < 0 or self.mate[former] != place:
                if top == 0:
                    return
                top -= 2
                node, partner = self.pending[top], self.pending[top + 1]
            elif far == NOBODY:
                self.mate[former] = self.nodes[near + PLACE]
                node, partner = near, former
            else:
                self.pending[top], self.pending[top + 1] = far, self.nodes[near + PLACE]
                top += 2
                node, partner = near, self.nodes[far + PLACE]

    def _fell(self, tree: int) -> None:
        """Unlabel a tree, before its path is flipped. Its nodes keep their fields until they are reused."""
        node = last = tree
        while node != NOBODY:
            place = self.nodes[node + PLACE]
            partner = self.mate[place] if node != tree else place
            self.label[place] = self.label[partner] = UNSEEN
            if self.crowded:
                self._enqueue(place)
                self._enqueue(partner)
            last, node = node, self.nodes[node + NEXT]
        if self.crowded:
            self.nodes[last + NEXT], self.recycled = self.recycled, tree
        else:
            self.used, self.head, self.waiting = tree, 0, 0

    def _scan(self, place: int) -> None:
        node = self.label[place]
        tree = self.nodes[node + TREE]
        row = place & self.graph.listed
        for arc in range(self.graph.start[row], self.graph.start[row + 1]):
            other = self.graph.heads[arc] + place - row
            label = self.label[other]
            if label == UNSEEN:
                if self.mate[other] >= 0:
                    self._attach(node, other)
                elif self.mate[other] == FREE:
                    self._fell(tree)
                    self._rematch(node, other)
                    self.mate[other] = place
                    return
            elif label != ODD and self.nodes[label + BASE] != self.nodes[node + BASE]:
                if self.nodes[label + TREE] == tree:
                    self._shrink(node, label)
                    continue
                self._fell(tree)
                self._fell(self.nodes[label + TREE])
                self._rematch(node, other)
                self._rematch(label, place)
                return

    def _adopt(self, place: int) -> None:
        # An even neighbour may have passed this place over while it was odd in the felled tree.
        row = place & self.graph.listed
        for arc in range(self.graph.start[row], self.graph.start[row + 1]):
            label = self.label[self.graph.heads[arc] + place - row]
            if label > 0:
                self._attach(label, place)
                return

    def _fetch_ahead(self) -> None:
        """Read what the next places of the queue will need, so that the cache misses overlap."""
        stop = min(self.head + min(self.waiting, LOOKAHEAD), self.graph.size)
        self.ahead = stop - self.head
        fetched = fetch_lists(self.graph, self.queue, self.head, stop)
        for index in range(self.head, stop):
            fetched ^= self.label[self.queue[index]] ^ self.mate[self.queue[index]]
        for index in range(self.head, stop):
            place = self.queue[index]
            for arc in range(self.graph.start[place], self.graph.start[place + 1]):
                fetched ^= self.label[self.graph.heads[arc]] ^ self.mate[self.graph.heads[arc]]
        for index in range(self.head, stop):
            place = self.queue[index]
            fetched ^= self.nodes[max(self.label[place], 0)]
            for arc in range(self.graph.start[place], self.graph.start[place + 1]):
                fetched ^= self.nodes[max(self.label[self.graph.heads[arc]], 0)]
        self.fetched ^= fetched

    def _grow(self, limit: int) -> None:
        """Work through the queue, until it is empty or `steps` reaches the limit."""
        while self.waiting and self.steps != limit:
            if self.scattered:
                if self.ahead <= 0 and self.waiting > 3:
                    self._fetch_ahead()
                self.ahead -= 1
            place = self._dequeue()
            if self.label[place] > 0:
                self._scan(place)
            elif self.label[place] == UNSEEN:
                self._adopt(place)
            self.steps += 1
            if self.steps & 0x7FFFF == 0:
                poll()

    def augment_from(self, root: int) -> bool:
        """Look for one augmenting path from a free place, and leave no tree standing."""
        with cython.nogil:
            tree = self._plant(root)
            self._grow(-1)
            if self.mate[root] == FREE:
                self._fell(tree)
        return self.mate[root] != FREE

    def settle(self, roots: Ints) -> int:
        """Search from each root alone, for as long as the paths are short. A tree that stops growing stays.

        Move the roots still in doubt to the front, and count them.
        """
        plain = NearSearch(self.graph, self.mate)
        plain.scattered = self.scattered
        size = self.graph.size
        doubtful = len(roots)  # the free places that a path may yet end at
        limit = size // 16 + (1 << 11)
        allowance = size // 4 + (1 << 15)
        kept = missed = before = 0
        with cython.nogil:
            for index in range(len(roots)):
                root = roots[index]
                allowance += 4 * size // len(roots) + 1
                if index & 0xFFFF == 0xFFFF or (plain.spent ^ before) >> 20:
                    poll()
                before = plain.spent
                if self.mate[root] != FREE:
                    continue
                if doubtful > 1 and plain.spent + 2 * self.steps <= allowance:
                    # Most paths need no blossom, and a search that ignores them is several times faster.
                    # Its trees may grow as large as all that it has done, so a failure at most doubles that.
                    reach = min(limit + plain.spent, 1 << 22)
                    if 4 * missed <= plain.spent + 64 and plain.augment(root, reach):
                        doubtful -= 2
                        continue
                    missed += plain.spent - before
                    tree = self._plant(root)
                    self._grow(self.steps + limit)
                    if not self.waiting:
                        doubtful -= 1 + (self.mate[root] != FREE)
                        continue
                    self._fell(tree)
                roots[kept] = root
                kept += 1
        length, kept = kept, 0
        for index in range(length):
            roots[kept] = roots[index]
            kept += self.mate[roots[index]] == FREE
        return kept

    def grow_all(self, roots: Ints, first: int, stop: int) -> None:
        self.crowded = True
        for index in range(first, stop):
            if self.mate[roots[index]] == FREE:
                self._plant(roots[index])
        self._grow(-1)

    def finish(self, roots: Ints) -> None:
        """Grow trees from all the roots at once, until no augmenting path starts at any of them."""
        with cython.nogil:
            self.grow_all(roots, 0, len(roots))

    def is_spare(self, place: int) -> bool:
        return self.label[place] > 0

    def forget(self, place: int) -> None:
        """Take a place out of a finished forest. With all of them out, it can search another subgraph."""
        self.label[place] = UNSEEN
        self.mate[place] = ABSENT
        self.used, self.recycled = FIELDS, NOBODY

    def spare(self) -> Bytes:
        spare = spare_array = new_bytes(self.graph.size)
        for place in range(self.graph.size):
            spare[place] = self.is_spare(place)
        return spare_array
