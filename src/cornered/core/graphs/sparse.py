"""The pattern of a matrix's non-zero entries, as private lists. The caller's arrays are never changed."""

from __future__ import annotations

from typing import Any

import cython
import numpy as np

from cornered.core.adjacency import Adjacency
from cornered.core.arrays import all_positive
from cornered.core.limits import MAX_EDGES, check_size
from cornered.errors import InputError

if not cython.compiled:
    from cornered.core.lists import from_rows

SIGNED = {np.dtype(code): np.dtype(f"i{np.dtype(code).itemsize}") for code in "?bBhHiIlLqQefd"}
INT32 = np.dtype(np.int32)
MALFORMED = "the sparse matrix is malformed: an index is out of range or out of order"


def pattern_lists(matrix: Any, two_sided: bool) -> tuple[Adjacency, int]:
    """The lists and the row count of a sparse or dense matrix. Two-sided, column c is place rows + c."""
    is_sparse = hasattr(matrix, "tocsr")
    if not is_sparse:
        matrix = dense_matrix(matrix)
    shape = matrix.shape
    if len(shape) != 2:
        raise InputError(f"the matrix must have two dimensions, not shape {shape}")
    rows, columns = shape
    check_size(rows + columns if two_sided else rows, "vertices")
    if is_sparse:
        matrix = matrix.tocsr()
        # Only positive entries are sure to be non-zero once duplicates are summed.
        if not has_positive_entries(matrix.data):
            matrix = matrix.copy()
            matrix.check_format()
            matrix.sum_duplicates()
            matrix.eliminate_zeros()
        pointers, indices = matrix.indptr, matrix.indices
    else:
        pointers = np.concatenate([[0], np.cumsum(np.count_nonzero(matrix, axis=1))])
        indices = matrix.nonzero()[1]
    if len(pointers) != rows + 1:
        raise InputError(MALFORMED)
    return checked_lists(pointers, indices, columns, two_sided), rows


def checked_lists(pointers: Any, indices: Any, columns: int, two_sided: bool) -> Adjacency:
    check_size(len(indices), "edges", MAX_EDGES)
    # Typed here, because choosing the kernel's variant at run time costs more than a small copy.
    if pointers.dtype is indices.dtype is INT32:
        narrow_pointers, narrow_indices = pointers.ravel(), indices.ravel()
        graph = from_rows(narrow_pointers, narrow_indices, columns, two_sided)
    else:
        wide_pointers = pointers.astype(np.int64, copy=False).ravel()
        wide_indices = indices.astype(np.int64, copy=False).ravel()
        graph = from_rows(wide_pointers, wide_indices, columns, two_sided)
    if graph is None:
        raise InputError(MALFORMED)
    return graph


def has_positive_entries(entries: Any) -> bool:
    signed = SIGNED.get(entries.dtype)
    return signed is not None and all_positive(entries.ravel().view(signed))


def dense_matrix(values: Any) -> Any:
    try:
        matrix = np.asarray(values)
    except ValueError:
        raise InputError("the matrix's rows differ in length") from None
    if matrix.dtype.kind not in "biufc":
        raise InputError(f"expected a sparse or dense matrix of numbers, not a {type(values).__name__}")
    return matrix
