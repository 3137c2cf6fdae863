"""A Matrix Market file as a graph, with a move for each entry that is not zero. Vertices count from 1."""

from __future__ import annotations

import re
from io import BytesIO
from typing import Any

import numpy as np

from cornered.boards.graph import Graph
from cornered.boards.naming import Integers
from cornered.errors import InputError
from cornered.extras import needs_extra
from cornered.formats.text import fault_at, filled_lines, first_records, whole_numbers
from cornered.limits import MAX_EDGES, check_size
from cornered.streams.scanner import line_at, shown

with needs_extra():
    from scipy.io import mmread
    from scipy.sparse import coo_array

BANNER = rb"\s*%%?matrixmarket\s+matrix\s+(coordinate|array)\s+(\w+)\s+([\w-]+)"
# SciPy stops at the first character that is no part of a number, and would read 0,5 as 0.
IN_NUMBERS = b"0123456789+-.eE \t\n" + b"infatyINFATY"


def checked(data: bytes) -> bytes:
    """The file in the strict form that SciPy reads, with the same line numbers, once its sizes are vetted."""
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    first = next(filled_lines(data), None)
    banner = first and re.match(BANNER, first.text.lower())
    if not banner:
        raise InputError("expected a line such as `%%MatrixMarket matrix coordinate real general`", line=1)
    lines = first_records(data)
    sizes, is_dense = whole_numbers(lines[0].text) if lines else [], banner[1] == b"array"
    if len(sizes) != 3 - is_dense:
        expected = "ROWS COLUMNS" if is_dense else "ROWS COLUMNS ENTRIES"
        raise fault_at(data, lines[0].start if lines else len(data), f"expected the line `{expected}`")
    check_size(max(sizes[:2]), "vertices")
    entries = sizes[0] * sizes[1] if is_dense else sizes[2]
    check_size(entries, "entries", MAX_EDGES)
    if entries > len(data) * (2 if is_dense else 0.25):
        raise fault_at(data, lines[0].start, f"this promises {entries:,} entries, more than the file holds")
    if banner[3] != b"general" and sizes[0] != sizes[1]:
        raise fault_at(data, lines[0].start, f"a {banner[3].decode()} matrix must be square")
    body = data[lines[0].stop :]
    if b"%" in body:
        body = re.sub(rb"%.*", b"", body)
    above = line_at(data, lines[0].start) - 1
    if stray := body.translate(None, IN_NUMBERS)[:1]:
        line = above + line_at(body, body.index(stray))
        raise InputError(f"{shown(stray)} is no part of a number", line=line)
    if not entries and not body.strip():
        return b"%%%%MatrixMarket matrix coordinate pattern general\n%d %d 0\n" % tuple(sizes[:2])
    head = b"%%MatrixMarket matrix " + b" ".join(banner.groups()) + b"\n" + b"%\n" * (above - 1)
    return b"".join([head, b" ".join(b"%d" % size for size in sizes), body, b"\n"])


def read_matrix(data: bytes) -> Any:
    """With duplicates summed, and zeros dropped."""
    stream = BytesIO(checked(data))
    try:
        matrix = coo_array(mmread(stream)).tocsr()
    except (ValueError, OverflowError, RuntimeError) as error:
        found = re.fullmatch(r"(?s)(?:Line (\d+): )?(.*?)\.?", str(error))
        assert found
        raise InputError(found[2][:1].lower() + found[2][1:], line=int(found[1] or 0) or None) from None
    matrix.eliminate_zeros()
    return matrix


def is_symmetric(data: bytes, matrix: Any) -> bool:
    if b"general" not in next(filled_lines(data)).text.lower():
        return True
    return matrix.shape[0] == matrix.shape[1] and not (matrix != matrix.T).nnz


def graph_of(matrix: Any, directed: bool, counters: Any) -> Graph:
    rows, columns = matrix.shape
    if rows != columns:
        raise InputError(
            f"a {rows:,} by {columns:,} matrix is no graph, but `match` pairs its rows and columns"
        )
    return Graph.from_numbers(
        Integers(range(1, rows + 1)), np.column_stack(matrix.tocoo().coords), directed, counters
    )


def read(data: bytes, directed: bool | None = None, counters: Any = None) -> Graph:
    matrix = read_matrix(data)
    return graph_of(matrix, not is_symmetric(data, matrix) if directed is None else directed, counters)


def read_matchable(data: bytes, directed: bool | None = None) -> Any:
    matrix = read_matrix(data)
    is_graph = is_symmetric(data, matrix) if directed is None else not directed
    return graph_of(matrix, False, None) if is_graph else matrix
