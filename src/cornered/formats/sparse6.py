"""A graph in nauty's sparse6. Vertices count from 0."""

from __future__ import annotations

import numpy as np

from cornered.boards.graph import Graph
from cornered.core.naming import Integers
from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.delimited.ends import note_repeats
from cornered.formats.graph6 import bits_of
from cornered.formats.nauty import only_code


def read(data: bytes, account: Account) -> Graph:
    mark, size, characters = only_code(data)
    if mark != b":":
        raise InputError("this is not sparse6, which begins with a colon", line=1)
    width, bits = max(size - 1, 0).bit_length() + 1, bits_of(characters).reshape(-1)
    # A step is one bit that moves the current vertex on, and a vertex: a jump ahead, or else a neighbour.
    steps = bits[: len(bits) - len(bits) % width].reshape(-1, width)
    moved, named = np.cumsum(steps[:, 0], dtype=np.int64), np.zeros(len(steps), np.int64)
    for column in steps.T[1:]:
        named = 2 * named + column
    current = moved + np.maximum.accumulate(np.append(0, named - moved))[:-1]
    ends = np.column_stack([named, current])[(named <= current) & (current < size)]
    note_repeats(account, ends, False)
    return Graph.from_numbers(Integers(range(size)), ends, False)
