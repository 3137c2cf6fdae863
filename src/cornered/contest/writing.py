"""Inputs as text, for generators and shrinking."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from cornered.core.dice import Numbers
from cornered.core.streams.printing import number_table


def line(*numbers: int) -> bytes:
    return b" ".join([b"%d" % number for number in numbers]) + b"\n"


def table(numbers: Numbers) -> bytes:
    """A line for each row of a two-dimensional array."""
    flat = np.ascontiguousarray(numbers, np.int64).ravel().data
    return b"".join(number_table(flat, *[b" "] * (numbers.shape[1] - 1), b"\n"))


def long_line(numbers: Numbers) -> bytes:
    return table(numbers[:, None]).replace(b"\n", b" ")[:-1] + b"\n"


def grid(cells: NDArray[np.uint8]) -> bytes:
    """An array of characters, under the line of its sizes."""
    return line(*cells.shape) + b"".join([row.tobytes() + b"\n" for row in cells])
