"""A graph as lines of two vertices, perhaps with a header, comments and further columns."""

from __future__ import annotations

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.graph import Graph
from cornered.core.graphs.numbering import renumbered
from cornered.core.naming import Integers, Listed
from cornered.core.streams.printing import number_table
from cornered.errors import InputError
from cornered.formats.edge_layout import NUMBER, Table, are_letters, table_of
from cornered.formats.edge_remarks import check_is_edge_list, says_directed
from cornered.formats.reading import parse
from cornered.formats.records import Layout, NotNumericError, numbered_labels, read_ends
from cornered.formats.text import SAMPLE, fault_at, first_records, quoted

INTEGER = re.compile(r"0|-?[1-9]\d{0,99}", re.ASCII)
AS_REAL = re.compile(r"-?\d+\.(0+|\d+[eE]\+\d+)")
MISSING = frozenset({"na", "n/a", "nan", "<na>", "null", "none"})
FORMULA = ("=", "+", "-", "@")
Ends = NDArray[np.integer]
Numbered = tuple[Integers | Listed[Any], Ends]


def numbered(data: bytes, start: int, layout: Layout) -> Numbered:
    """The labels are integers if all are written as Python writes them, so that 007 is never 7."""
    try:
        integers, ends = renumbered(read_ends(data, start, layout), None)
        return Integers(integers), ends
    except NotNumericError:
        names, ends = numbered_labels(data, read_ends(data, start, layout, numeric=False))
    if all(map(INTEGER.fullmatch, names)):
        return Listed(list(map(int, names))), ends
    if any(name[0] in "#%" for name in names):
        check_no_edge_is_a_comment(data, names)
    check_numbers(data, names)
    return Listed(names), ends


def check_numbers(data: bytes, names: list[str]) -> None:
    """Among whole numbers, a data frame's 7.0 would be a second 7, and its NA a vertex that joins others."""
    if not all(
        INTEGER.fullmatch(name) or AS_REAL.fullmatch(name) or name.lower() in MISSING for name in names
    ):
        return
    whole, real = ([name for name in names if ("." in name) == is_real] for is_real in (False, True))
    missing = [name for name in whole if name.lower() in MISSING]
    if missing and len(missing) < len(names):
        word, cause = missing[0], "is a missing value: remove this line"
    elif whole and real:
        word, cause = real[0], f"stands among labels such as {whole[0]}: write both as whole numbers"
    else:
        return
    found = re.search(rb"(?<![\w.-])%s(?![\w.])" % re.escape(word.encode()), data)
    raise fault_at(data, found.start() if found else 0, f"{word} {cause}")


def check_no_edge_is_a_comment(data: bytes, names: list[str]) -> None:
    marked = {name.encode() for name in names if name[0] in "#%" and len(name) > 1}
    for found in re.finditer(rb"(?m)^[ \t]*([#%][^\s,;]+)", data):
        if found[1] in marked:
            raise fault_at(data, found.start(), "this comment begins with a vertex's label: quote the label")


def stands_apart(names: list[str], ends: Ends, is_table: bool) -> bool:
    """Whether the first edge joins two words that occur nowhere else, and is unlike the others."""
    first, below = names[:2], names[2:]
    if not below or ends[0] == ends[1] or ends[2:].min() < 2:
        return False
    if are_letters(first):
        return all(re.search(r"[^\W\d]{2}", name) for name in below)
    if not all(re.search(r"[^\W\d]{2}", name) for name in first):
        return False
    if all(re.search(r"\d", name) for name in first):
        return False
    if {*map(style_of, first)}.isdisjoint(map(style_of, below)):
        return True
    is_leaf = np.bincount(ends) == 1
    return is_table and bool((is_leaf[ends[2::2]] & is_leaf[ends[3::2]]).mean() < 1 / 3)


def style_of(name: str) -> tuple[bool, bool]:
    return name.islower(), name.isupper()


def header_or_edge(data: bytes, table: Table) -> InputError:
    cause = "this line could be a header or an edge: give --header or --no-header (header= in Python)"
    return fault_at(data, table.first.start, cause)


def numbered_below_header(data: bytes, table: Table) -> Numbered:
    """The first line is a header if its words are no vertices, and name columns or stand above numbers."""
    are_words = all(table.first_ends) and not any(map(NUMBER.fullmatch, table.first_ends))
    below = first_records(data, table.first.stop)[:1]
    if table.names_columns or (are_words and below and re.match(rb'[\s,;"]*-?\d', below[0].text)):
        labels, ends = numbered(data, table.first.stop, table.layout)
        if not len(labels) or isinstance(labels.label(0), int):
            return labels, ends
        if table.names_columns:
            if {*table.first_ends}.isdisjoint(labels.names):
                return labels, ends
            raise header_or_edge(data, table)
    labels, ends = numbered(data, table.first.start, table.layout)
    if are_words and stands_apart(list(map(str, labels.names[:SAMPLE])), ends, bool(table.layout.separator)):
        raise header_or_edge(data, table)
    return labels, ends


def read(
    data: bytes, directed: bool | None = None, header: bool | None = None, counters: Any = None
) -> Graph:
    lines = first_records(data)
    table = table_of(data, lines) if lines else None
    check_is_edge_list(data, table)
    if directed is None:
        directed = says_directed(data, table)
    if table is None:
        return Graph((), directed, counters)
    if header is None:
        labels, ends = numbered_below_header(data, table)
    elif header:
        labels, ends = numbered(data, table.first.stop, table.layout._replace(weighted=False))
    else:
        labels, ends = numbered(data, table.first.start, table.layout)
    return Graph.from_numbers(labels, ends, directed, counters)


def field_of(label: object) -> str:
    text = str(label)
    return text if re.fullmatch(r"[\w.+-]+", text) else quoted(text)


def write(graph: Graph, separator: str = " ") -> bytes:
    edges = graph._edge_numbers().ravel()
    if graph.counters is not None or not np.bincount(edges, minlength=len(graph._naming)).all():
        raise InputError("it would lose the counters, or a vertex that has no edge")
    head = ("# Directed graph\n" * graph.directed + f"source{separator}target\n").encode()
    if isinstance(graph._naming, Integers) and graph._naming.is_natural:
        ends = graph._naming.array(edges.data).astype(np.int64)
        return b"".join([head, *number_table(ends.data, separator.encode(), b"\n")])
    labels = [label.item() if isinstance(label, np.generic) else label for label in graph.places().tolist()]
    if separator != " " and any(isinstance(label, str) and label.startswith(FORMULA) for label in labels):
        raise InputError("a spreadsheet would take one of its labels for a formula")
    fields = np.array(list(map(field_of, labels)), object)
    data = head + "".join((fields + separator)[edges[::2]] + (fields + "\n")[edges[1::2]]).encode(
        errors="replace"
    )
    if {(type(label), label) for label in parse(data, "").places()} != {
        (type(label), label) for label in labels
    }:
        raise InputError("its labels would not be read back as they are")
    return data
