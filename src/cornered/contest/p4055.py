"""Luogu P4055: every winning start of a maze."""

from __future__ import annotations

from cornered.engine.grid import Grid
from cornered.engine.pairing import UnitPairing
from cornered.formats.maze_text import read_cells
from cornered.kernels.arrays import cell_numbers, flagged
from cornered.streams.printing import number_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Output


def judge(data: bytes) -> Output:
    rows = read_cells(data)
    grid = Grid(len(rows), len(rows[0]) if rows else 0)
    starts = flagged(UnitPairing(grid.arena(memoryview(grid.spread(rows)))).spare())
    if not len(starts):
        return [b"LOSE\n"]
    return [b"WIN\n", *number_table(cell_numbers(starts, grid.origin, grid.stride), b" ", b"\n")]
