"""A map of the Moving AI benchmarks. Ground and swamp are open; trees and water are walls."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from cornered.errors import InputError
from cornered.formats.maze_text import GAPS, grid_cells, maze_of
from cornered.limits import check_size

if TYPE_CHECKING:
    from cornered.boards.maze import Maze


def read(data: bytes, **options: Any) -> Maze:
    lines = data.splitlines()
    first = next((at + 1 for at, line in enumerate(lines) if line.strip(GAPS).lower() == b"map"), 0)
    sizes = dict(re.findall(rb"(height|width)[ \t,;]+(\d{1,18})\b", b"\n".join(lines[:first]).lower()))
    if len(sizes) != 2:
        raise InputError("expected the lines `height ROWS`, `width COLUMNS` and `map`", line=first or 1)
    shape = int(sizes[b"height"]), int(sizes[b"width"])
    check_size(shape[0] * shape[1], "cells")
    return maze_of(grid_cells(lines, first, shape, b".GS", b"@OTW"), **options)
