"""The pattern of a matrix's non-zero entries, as private lists. The caller's arrays are never changed."""

from __future__ import annotations

from functools import cache
from typing import Any

import cython
import numpy as np

from cornered.core.adjacency import Adjacency
from cornered.core.limits import MAX_EDGES, check_size
from cornered.errors import InputError

if not cython.compiled:
    from cornered.core.lists import from_rows

INT32 = np.dtype(np.int32)
MALFORMED = "the sparse matrix is malformed: an index is out of range or out of order"
NOT_A_NUMBER = (
    "the matrix holds NaN, as a pivoted table does where it has no entry:"
    " replace it, as with .fillna(0) or np.nan_to_num"
)


@cache
def bit_view(kind: np.dtype[Any]) -> tuple[np.dtype[Any], int, int]:
    """Return the unsigned type of the same width, that width, and the bits of the largest positive value."""
    bits = np.dtype(f"u{kind.itemsize}")
    most = np.array(np.inf, kind).view(bits) if kind.kind == "f" else np.iinfo(bits).max >> 1
    return bits, kind.itemsize, int(most)


def checked_csr(matrix: Any) -> Any:
    """Return a sound matrix as CSR, perhaps itself. One from LIL or DOK may still have a stray column."""
    from cornered.core.graphs.layouts import is_sound

    try:
        if is_sound(matrix):
            return matrix.tocsr()
    except (ValueError, TypeError, OverflowError):
        pass
    raise InputError(MALFORMED)


def pattern_lists(matrix: Any, two_sided: bool, explicit_zeros: bool = False) -> tuple[Adjacency, int]:
    """Return the lists and row count of a sparse or dense matrix. Two-sided, column c is place rows + c."""
    is_sparse = hasattr(matrix, "tocsr")
    if not is_sparse:
        matrix = dense_matrix(matrix)
    shape = matrix.shape
    if len(shape) != 2:
        raise InputError(f"the matrix must have two dimensions, not shape {shape}")
    rows, columns = shape
    check_size(rows + columns if two_sided else rows, "vertices")
    if is_sparse:
        if getattr(matrix, "format", None) != "csr":  # CSR is checked while it is copied.
            matrix = checked_csr(matrix)
        # Only positive entries are sure to be non-zero once duplicates are summed.
        if not (explicit_zeros or has_positive_entries(matrix.data)):
            matrix = checked_csr(matrix).copy()
            matrix.sum_duplicates()
            matrix.eliminate_zeros()
            if np.isnan(matrix.data).any():
                raise InputError(NOT_A_NUMBER)
        pointers, indices = matrix.indptr, matrix.indices
        if len(indices) != len(matrix.data):
            raise InputError(MALFORMED)
    else:
        pointers = np.concatenate([[0], np.cumsum(np.count_nonzero(matrix, axis=1))])
        indices = matrix.nonzero()[1]
    if len(pointers) != rows + 1:
        raise InputError(MALFORMED)
    return checked_lists(pointers, indices, columns, two_sided), rows


def checked_lists(pointers: Any, indices: Any, columns: int, two_sided: bool) -> Adjacency:
    """Return private lists for the arrays of a CSR pattern, or refuse them if they are malformed."""
    check_size(len(indices), "edges", MAX_EDGES)
    # Typed here, because choosing the kernel's variant at run time costs more than a small copy.
    if pointers.dtype == indices.dtype == INT32:
        narrow_pointers, narrow_indices = pointers.ravel(), indices.ravel()
        graph = from_rows(narrow_pointers, narrow_indices, columns, two_sided)
    elif pointers.dtype.kind not in "iu" or indices.dtype.kind not in "iu":
        raise InputError(MALFORMED)
    else:
        wide_pointers = pointers.astype(np.int64, copy=False).ravel()
        wide_indices = indices.astype(np.int64, copy=False).ravel()
        graph = from_rows(wide_pointers, wide_indices, columns, two_sided)
    if graph is None:
        raise InputError(MALFORMED)
    return graph


def all_from_one_to(values: memoryview, most: int) -> bool:
    """Return whether all the unsigned values are in 1..most, with no branch.

    Less 1, a value outside that range has its top bit set, or gains it when `gap` is added.
    """
    signs, one = 0, 1
    top = one << 8 * cython.sizeof(signs) - 1
    gap = top - most
    half = len(values) // 2
    for index in range(len(values) - half):  # Both halves at once run twice as fast.
        early, late = values[index] - one, values[half + index] - one
        signs |= early | (early + gap) | late | (late + gap)
    return signs < top  # type: ignore[no-any-return]


def has_positive_entries(entries: Any) -> bool:
    """Return whether all the entries are surely positive. For an unusual type the answer is False.

    Read as unsigned integers, positive floats run from 1 to infinity's bits, and NaN lies beyond.
    """
    if entries.dtype.char not in "?bBhHiIlLqQefd" or not entries.dtype.isnative:
        return False
    kind, width, most = bit_view(entries.dtype)
    bits = entries.ravel().view(kind)
    if width == 8:
        bytes_8 = bits
        return all_from_one_to(bytes_8, most)
    if width == 4:
        bytes_4 = bits
        return all_from_one_to(bytes_4, most)
    if width == 2:
        bytes_2 = bits
        return all_from_one_to(bytes_2, most)
    bytes_1 = bits
    return all_from_one_to(bytes_1, most)


def dense_matrix(values: Any) -> Any:
    """Return the values as a NumPy array of numbers. Refuse masks, NaN, ragged rows and anything else."""
    from cornered.core.graphs.values import refuse_masked

    refuse_masked(values)
    if hasattr(values, "isna") and np.any(values.isna().to_numpy()):
        raise InputError(NOT_A_NUMBER)
    try:
        matrix = np.asarray(values)
        if matrix.dtype == object and matrix.ndim == 2:  # as from a data frame whose columns differ in type
            matrix = np.array(matrix.tolist())
    except ValueError:
        raise InputError("the matrix's rows differ in length") from None
    if matrix.dtype.kind not in "biufc":
        raise InputError(
            f"expected a sparse or dense matrix of numbers, not a {type(values).__name__}:"
            " give (row, column) pairs as edges="
        )
    if matrix.dtype.kind in "fc" and np.isnan(matrix).any():
        raise InputError(NOT_A_NUMBER)
    return matrix
