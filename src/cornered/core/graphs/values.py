"""Callers' values that plain conversion would misread: masks, missing labels, and unordered sets."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.errors import InputError

NEVER_MISSING = {str, int, tuple}
SETS, SEQUENCES = (set, frozenset), (list, tuple)
MASKED = "the array has masked entries: say what they mean with .filled(value), or drop their rows"


def refuse_masked(values: object) -> None:
    """Refuse an array, or a list of rows, with a masked entry: np.asarray would read what the mask hides."""
    masking = sys.modules.get("numpy.ma")  # Without it there is no masked array.
    if masking:
        parts = values if isinstance(values, SEQUENCES) else [values]
        for kind in set(map(type, parts)):
            if issubclass(kind, masking.MaskedArray) and any(map(masking.is_masked, parts)):
                raise InputError(MASKED)


def is_missing(label: Any) -> bool:
    """None, and whatever does not equal itself: NaN, NaT and pandas' NA."""
    try:
        return label is None or bool(label != label)
    except TypeError:
        return True


def any_missing(labels: Collection[Any]) -> bool:
    return not NEVER_MISSING.issuperset(map(type, labels)) and any(map(is_missing, labels))


def is_frame(data: object) -> bool:
    """Whether this is a pandas data frame."""
    return hasattr(data, "iloc") and hasattr(data, "columns")


def frame_edges(frame: Any) -> NDArray[Any] | list[tuple[Any, Any]]:
    """A two-column data frame's rows. Columns of different types are not cast to a common one."""
    if frame.shape[1] != 2:
        raise InputError(
            f"a data frame of edges must have two columns, not {frame.shape[1]}: choose them, as in"
            " frame[['from', 'to']], or pass an adjacency matrix as a SciPy sparse array"
        )
    if len(gaps := np.argwhere(frame.isna().to_numpy())):
        row, column = gaps[0]
        raise InputError(
            f"row {frame.index[row]} of the data frame has no label in column {frame.columns[column]}:"
            " drop such rows with .dropna()"
        )
    one, other = frame.iloc[:, 0], frame.iloc[:, 1]
    if one.dtype.kind in "iub" and other.dtype.kind in "iub":
        edges = np.column_stack([one.to_numpy(), other.to_numpy()])
        if edges.dtype.kind in "iub":
            return edges
    return list(zip(one.tolist(), other.tolist(), strict=True))


def steady_key(label: Any) -> tuple[str, Any]:
    """Orders labels of any mix of types, whatever the hash seed."""
    if isinstance(label, tuple):
        return "tuple", list(map(steady_key, label))
    if isinstance(label, SETS):
        return "set", sorted(map(steady_key, label))
    if type(label) is str or type(label) is int:
        return type(label).__name__, label
    return "other", repr(label)


def in_order(values: Iterable[Any]) -> Iterable[Any]:
    """A set sorted, so that no result depends on the hash seed. Anything else as it is."""
    if not isinstance(values, SETS):
        return values
    return sorted(values) if set(map(type, values)) in ({str}, {int}) else sorted(values, key=steady_key)
