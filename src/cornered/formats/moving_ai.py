"""A map of the Moving AI benchmarks. Ground and swamp are open; trees and water are walls."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from cornered.core.limits import check_size
from cornered.errors import InputError
from cornered.formats.maze_text import grid_cells, maze_of
from cornered.formats.text import whole_numbers

if TYPE_CHECKING:
    from cornered.boards.maze import Maze

# Some copies lack `type` and `map`, and have `free` and `obstacle` lines instead.
SETTING = re.compile(rb"(?i)[\s,;]*(type|height|width|free|obstacle|map(?=[\s,;]*$))\b[\s,;]*([^\s,;]*)")
MOST_HEADER_LINES = 40


def read(data: bytes, **options: Any) -> Maze:
    lines = data.splitlines()
    found = {
        at: setting for at, line in enumerate(lines[:MOST_HEADER_LINES]) if (setting := SETTING.match(line))
    }
    settings = {setting[1].lower(): setting[2] for setting in found.values()}
    sizes = whole_numbers(settings.get(b"height", b"") + b" " + settings.get(b"width", b""))
    if len(sizes) != 2:
        raise InputError("a map begins with the lines `height ROWS` and `width COLUMNS`", line=1)
    check_size(sizes[0] * sizes[1], "cells")
    return maze_of(grid_cells(lines, max(found) + 1, (sizes[0], sizes[1]), b".GS", b"@OTW"), **options)
