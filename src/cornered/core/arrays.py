"""The few whole-array operations that the solvers need, for callers that must start without NumPy.

*Flags* are bytes that are 0 or 1. A loop that selects writes every candidate and moves on only past those
that it keeps, which needs no branch but one entry to spare.
"""

from __future__ import annotations

import cython
from cython.cimports.libc.string import memcpy

if not cython.compiled:
    from cornered.core.memory import (
        POLL_SELDOM,
        Bytes,
        Ints,
        Longs,
        new_bytes,
        new_longs,
        poll,
        scratch_ints,
    )

    LOW_BITS = 20  # `total` sums the low bits of the counters and the rest apart, so that neither overflows.


def count_flags(flags: Bytes) -> int:
    """Return how many of the flags are 1."""
    count = 0
    for index in range(len(flags)):
        count += flags[index]
    return count


def flagged(flags: Bytes) -> Longs:
    """Return the indices of the flags that are 1."""
    found = found_array = new_longs(count_flags(flags) + 1)
    count = 0
    for index in range(len(flags)):
        found[count] = index
        count += flags[index]
    return found_array[:count]


def holding(values: Ints, value: int, first: int, stop: int, stride: int) -> Ints:
    """Return the indices in range(first, stop, stride) at which `values` holds `value`."""
    found = found_array = scratch_ints((stop - first) // stride + 2)
    count = 0
    index = first
    while index < stop:
        found[count] = index
        count += values[index] == value
        index += stride
    return found_array[:count]


def widened(flags: Bytes) -> Longs:
    """Return the flags as 64-bit integers."""
    wide = wide_array = new_longs(len(flags))
    for index in range(len(flags)):
        wide[index] = flags[index]
    return wide_array


def positive(counters: Longs) -> Bytes:
    """Return flags for the counters that are above 0."""
    flags = flags_array = new_bytes(len(counters))
    for index in range(len(counters)):
        flags[index] = counters[index] > 0
    return flags_array


def equal_flags(counters: Longs, value: int) -> Bytes:
    """Return flags for the counters that equal `value`."""
    flags = flags_array = new_bytes(len(counters))
    for index in range(len(counters)):
        flags[index] = counters[index] == value
    return flags_array


def staying(loops: Bytes, counters: Longs) -> Bytes:
    """Return flags for the places that have a loop and an even counter."""
    flags = flags_array = new_bytes(len(counters))
    for index in range(len(counters)):
        flags[index] = loops[index] & ~counters[index]
    return flags_array


def total(counters: Longs) -> int:
    """Return the exact sum of counters, which may pass 64 bits."""
    high = low = 0
    for index in range(len(counters)):
        high += counters[index] >> LOW_BITS
        low += counters[index] & ((1 << LOW_BITS) - 1)
    return (cython.cast(object, high) << LOW_BITS) + low  # type: ignore[no-any-return]


def all_within(values: Longs, most: int) -> bool:
    """Return whether all the values are in 0..most. One that is not sets the sign bit of `signs`."""
    signs = 0
    for index in range(len(values)):
        signs |= values[index] | (most - values[index])
    return signs >= 0


def copy_items(source: Bytes, target: Bytes, indices: Ints, first: int, stop: int, width: int) -> None:
    """Do the work of `gathered` for indices[first:stop]. With a constant width, each copy is one move."""
    for index in range(first, stop):
        memcpy(cython.address(target[width * index]), cython.address(source[width * indices[index]]), width)


def gathered(values: memoryview, indices: Ints) -> memoryview:
    """Return values[indices], for items of any width. A fused type would import NumPy to pick a variant."""
    width, source, stop = values.itemsize, values.cast("B"), 0
    target = target_array = new_bytes(width * len(indices))
    while stop < len(indices):
        if stop:
            poll()
        first, stop = stop, min(stop + POLL_SELDOM, len(indices))
        if width == 8:
            copy_items(source, target, indices, first, stop, 8)
        elif width == 4:
            copy_items(source, target, indices, first, stop, 4)
        else:
            copy_items(source, target, indices, first, stop, width)
    return target_array.cast(values.format)  # type: ignore[call-overload,no-any-return]


def cell_numbers(places: Longs, origin: int, stride: int) -> Longs:
    """Return the places of a grid as flat (row, column) pairs that count from 1."""
    cells = cells_array = new_longs(2 * len(places))
    row, row_start = 1, origin
    for index in range(len(places)):
        if not row_start <= places[index] < row_start + stride:
            row = (places[index] - origin) // stride + 1
            row_start = origin + (row - 1) * stride
        cells[2 * index], cells[2 * index + 1] = row, places[index] - row_start + 1
    return cells_array


def narrowed(
    numbers: Longs, lows: tuple[int, int], stops: tuple[int, int], shifts: tuple[int, int]
) -> tuple[Ints, int]:
    """Return flat pairs in 32 bits, with each column's shift added, and the index of the first fault or -1.

    A fault is a number that is not in its column's range(low, stop). The pairs are then incomplete.
    """
    narrow = narrow_array = scratch_ints(len(numbers))
    failed = len(numbers)
    for column in range(2):
        low, stop, shift = lows[column], stops[column], shifts[column]
        for index in range(column, failed, 2):
            if not low <= numbers[index] < stop:
                failed = index
                break
            narrow[index] = numbers[index] + shift
    return narrow_array, failed if failed < len(numbers) else -1


def widened_pairs(ends: Ints, shift: int) -> Longs:
    """Return flat pairs in 64 bits, with `shift` added to the second of each."""
    wide = wide_array = new_longs(len(ends))
    for index in range(len(ends)):
        wide[index] = ends[index] + (shift if index & 1 else 0)
    return wide_array
