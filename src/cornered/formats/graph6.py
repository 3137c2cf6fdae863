"""One undirected graph in graph6. Vertices count from 0."""

from __future__ import annotations

import re
from typing import Any

import numpy as np

from cornered.boards.graph import Graph
from cornered.errors import InputError

# The vertex count takes 6, 3 or 1 characters, of 6 bits each.
CODE = re.compile(rb"(?:~~([?-~]{6})|~([?-}][?-~]{2})|([?-}]))([?-~]*)")


def read(data: bytes, counters: Any = None) -> Graph:
    codes = data.strip().removeprefix(b">>graph6<<").split(None, 1)
    found = CODE.fullmatch(codes[0]) if codes else None
    if not found:
        raise InputError("this is not graph6, which has only the characters from '?' to '~'", line=1)
    if len(codes) > 1:
        raise InputError("this file holds more than one graph, but a board is one", line=2)
    size = sum((byte - 63) << 6 * at for at, byte in enumerate(reversed(found[1] or found[2] or found[3])))
    pairs = size * (size - 1) // 2
    if len(found[4]) != (pairs + 5) // 6:
        cause = f"{size:,} vertices need {(pairs + 5) // 6:,} characters, but there are {len(found[4]):,}"
        raise InputError(cause, line=1)
    sixes = np.frombuffer(found[4], np.uint8) - 63
    used = np.flatnonzero(sixes)
    character, bit = np.nonzero(np.unpackbits(sixes[used]).reshape(-1, 8)[:, 2:])
    bits = 6 * used[character] + bit
    bits = bits[bits < pairs]
    # The bits run down each column of the matrix's upper triangle in turn.
    column_start = np.arange(size) * np.arange(-1, size - 1) // 2
    columns = np.searchsorted(column_start, bits, "right") - 1
    return Graph(np.column_stack([bits - column_start[columns], columns]), False, counters, size)
