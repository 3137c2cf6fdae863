"""Grow a connected maze two cells at a time, so that its winning starts are known without solving it.

The core is a tree from an even root, in which each odd cell leads on to an even one. Shifting its pairs
frees any even cell, so those are winning starts. Decoys are pairs whose odd cell touches none of them:
no alternating path enters one, so they add no winning start.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, new_ints, poll

    WALL, UNUSED, OPEN, START = range(4)


class Growth:
    def __init__(self, cells: Bytes, stride: int, seed: int) -> None:
        """`cells` is a grid with a margin and an odd stride: 1 where a cell may open. Opened, it is more."""
        self.cells = cells
        self.state = seed
        self.steps = new_ints(4)
        self.steps[0], self.steps[1], self.steps[2], self.steps[3] = 1, stride, -1, -stride
        self.opened = new_ints(len(cells))
        self.tips = new_ints(len(cells))  # the open cells that may still have room beside them
        self.opened_count = self.tip_count = self.starts = 0

    def _below(self, stop: int) -> int:
        self.state = (self.state * 48271 + 1) % 2147483647
        return self.state % stop

    def _open(self, cell: int, kind: int, is_tip: bool) -> None:
        self.cells[cell] = kind
        self.starts += kind == START
        self.opened[self.opened_count] = self.tips[self.tip_count] = cell
        self.opened_count += 1
        self.tip_count += is_tip

    def _touches_start(self, cell: int) -> bool:
        for side in range(4):  # noqa: SIM110 (a generator would not compile to a plain loop)
            if self.cells[cell + self.steps[side]] == START:
                return True
        return False

    def _extend(self, is_core: bool) -> int:
        """Add a pair at one tip, or retire the tip. Favouring the latest makes winding passages."""
        if self.state & 0xFFFF == 0:
            poll()
        index = self.tip_count - 1 if self._below(8) else self._below(self.tip_count)
        tip, turn = self.tips[index], self._below(16)
        for way in range(turn, turn + 16):
            near = tip + self.steps[way >> 2 & 3]
            far = near + self.steps[way & 3]
            if self.cells[near] != UNUSED or self.cells[far] != UNUSED:
                continue
            if is_core or not (self._touches_start(near) or self._touches_start(far)):
                self._open(near, OPEN, not is_core)
                self._open(far, START if is_core else OPEN, True)
                return 0
        self.tip_count -= 1
        self.tips[index] = self.tips[self.tip_count]
        return 0

    def grow_core(self, root: int, wanted: int) -> int:
        """Return how many winning starts there was room for."""
        self._open(root, START, True)
        looked = 0
        while self.starts < wanted and looked < 4 * self.opened_count:
            if self.tip_count:
                self._extend(True)
                continue
            # No pair fits, so add an even cell alone: the matching leaves it out, and it wins too.
            cell = self.opened[looked >> 2] + self.steps[looked & 3]
            if self.cells[cell] == UNUSED and (cell - root) & 1 == 0:
                self._open(cell, START, True)
            looked += 1
        return self.starts

    def plant_decoy(self, cell: int) -> None:
        """Open a pair at an unused cell, if there is room, for decoys that have no core to grow from."""
        for side in range(4):
            if self.cells[cell] == UNUSED and self.cells[cell + self.steps[side]] == UNUSED:
                self._open(cell, OPEN, False)
                self._open(cell + self.steps[side], OPEN, False)

    def grow_decoys(self) -> int:
        """Fill the room that is left. Return how many cells are open."""
        for index in range(self.opened_count):
            self.tips[index] = self.opened[index]
        self.tip_count = self.opened_count
        while self.tip_count:
            self._extend(False)
        return self.opened_count
