"""Number the labels of a list or an array of edges."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from cornered.core import lists
from cornered.core.graphs.labels import numbered
from cornered.core.graphs.values import any_missing, is_missing
from cornered.core.limits import check_size
from cornered.core.memory import scratch_ints
from cornered.core.naming import Integers, Listed
from cornered.errors import InputError

if TYPE_CHECKING:
    from numpy.typing import NDArray

Labels = Listed[Any] | Integers
Ends: TypeAlias = "NDArray[np.int32]"

SPARSEST = 4  # Integer labels whose range is over this many times the ends are hashed, to save memory.
WIDEST = 2**31 - 2  # So are those whose range is past 32 bits.


def number_ends(
    ends: list[Any] | NDArray[Any], vertices: Iterable[Hashable] | None, per_edge: int
) -> tuple[Labels, Ends]:
    """Return the labels, which begin with `vertices`, and the position of each end among them.

    An edge has `per_edge` of these ends, so that an error can say which edge is at fault.
    """
    if isinstance(ends, np.ndarray):
        is_counted = isinstance(vertices, range) and vertices.step == 1
        if ends.dtype.kind in "iu" and (vertices is None or is_counted):
            integers, numbered = renumbered(ends, vertices if isinstance(vertices, range) else None)
            return Integers(integers), numbered
    labels = ends.tolist() if isinstance(ends, np.ndarray) else ends
    return number_labels([labels], len(labels), vertices, per_edge)


def number_labels(
    groups: list[Any], count: int, vertices: Iterable[Hashable] | None, per_edge: int
) -> tuple[Labels, Ends]:
    """Do what `number_ends` does, for `count` ends that are spread over several collections."""
    known, numbers = list(vertices or ()), dict[Hashable, int]()
    try:
        numbered([known], len(known), numbers)
        ends = numbered(groups, count, numbers)
    except TypeError:
        raise bad_label(chain.from_iterable(groups), per_edge) from None
    names = list(numbers)
    if any_missing(names):
        raise bad_label(chain.from_iterable(groups), per_edge)
    check_size(len(names), "vertices")
    if isinstance(vertices, range):
        check_among(vertices, *names[len(vertices) :][:1])
    return Listed(names, numbers), np.asarray(ends)


def bad_label(ends: Iterable[Any], per_edge: int) -> InputError:
    """Return the error for the first end that cannot be a label, or else for the vertices."""
    for index, end in enumerate(ends):
        try:
            hash(end)
        except TypeError:
            return InputError(f"labels must be hashable, but edge {index // per_edge} has {end!r}")
        if is_missing(end):
            return InputError(
                f"edge {index // per_edge} has {end} in place of a label: drop it, or fill it in"
            )
    return InputError("each vertex must be a hashable label, and neither None nor NaN")


def check_among(vertices: range, *ends: Any) -> None:
    """Refuse any of these ends that is not in the range of the vertices."""
    for end in ends:
        if end not in vertices:
            raise InputError(f"an edge has vertex {end!r}, which is not in {vertices}")


def renumbered(ends: NDArray[Any], vertices: range | None) -> tuple[range | NDArray[Any], NDArray[np.int32]]:
    """Return the distinct integer labels in order, or `vertices`, and the position of each end among them."""
    check_size(len(vertices or ()), "vertices")
    if not len(ends):
        return vertices or range(0), np.empty(0, np.int32)
    low, high = int(ends.min()), int(ends.max())
    if vertices is not None:
        check_among(vertices, low, high)
        return vertices, shifted(ends, vertices.start)
    if high - low > min(SPARSEST * len(ends), WIDEST) or high >= 2**63:
        return hashed(ends.astype(np.uint64 if high >= 2**63 else np.int64))
    offsets = shifted(ends, low)
    used = np.frombuffer(lists.occurring(offsets.data, high - low + 1), np.bool_)
    check_size(int(np.count_nonzero(used)), "vertices")
    if used.all():
        return range(low, high + 1), offsets
    return np.flatnonzero(used) + low, looked_up(np.cumsum(used, dtype=np.int32) - np.int32(1), offsets)


def hashed(ends: NDArray[Any]) -> tuple[NDArray[Any], NDArray[np.int32]]:
    """Do what `renumbered` does, for labels that lie too far apart for a table of their range."""
    from cornered.core.distinct import number_distinct

    numbers, factor = np.empty(len(ends), np.int32), int.from_bytes(os.urandom(8)) | 1
    names = np.asarray(number_distinct(ends.view(np.int64).data, numbers.data, factor)).view(ends.dtype)
    check_size(len(names), "vertices")
    order, position = names.argsort(), np.empty(len(names), np.int32)
    position[order] = np.arange(len(names))
    return names[order], looked_up(position, numbers)


def looked_up(table: NDArray[np.int32], indices: NDArray[np.int32]) -> NDArray[np.int32]:
    """Replace each of the indices, which must be in range, by its entry in the table. Return them."""
    lists.relabel(indices.data, table.data)
    return indices


def shifted(ends: NDArray[Any], low: int) -> NDArray[np.int32]:
    """Return the ends less `low` in a new array of 32 bits, which they must fit."""
    offsets = np.asarray(scratch_ints(len(ends)))
    if low:
        np.subtract(ends, low, out=offsets, dtype=np.int64, casting="unsafe")
    else:
        offsets[:] = ends
    return offsets
