"""A GML file. Vertices keep their labels if all have distinct ones, and their ids otherwise."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator
from html import unescape

import numpy as np

from cornered.boards.graph import Graph
from cornered.core.naming import Listed
from cornered.core.streams.printing import shown
from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.delimited.ends import note_repeats
from cornered.formats.text import decoded, fault_at

Value = int | str
Pairs = dict[bytes, Value]
GAP = rb"(?:\s++|#[^\r\n]*+)*+"
# A plain edge, in one step for speed; a key and its value; the end of a list; or what is none of them.
ITEM = re.compile(
    GAP + rb"(?:edge\s*+\[\s*+source\s++(\d{1,18})\s++target\s++(\d{1,18})\s*+\]"
    rb"|([A-Za-z_]\w*+)" + GAP + rb'(\[|"[^"]*+"|[\w.+-]++)|(\])|(\S{1,40})|\Z)'
)
PLAIN_EDGE, PAIR, CLOSE = 2, 4, 5  # the last group that each fills
INTEGER = re.compile(rb"[+-]?\d{1,99}")
ENTITY = re.compile(r"&#?\w{1,32};")
KEYS = frozenset({b"id", b"label", b"source", b"target", b"directed"})


def value_of(text: bytes) -> Value:
    if INTEGER.fullmatch(text):
        return int(text)
    return ENTITY.sub(lambda entity: unescape(entity[0]), text.strip(b'"').decode())


def elements(data: bytes) -> Iterator[tuple[bytes, Pairs, int]]:
    """The key, the pairs and the offset of each graph and each list directly in one, as it ends."""
    opened: list[tuple[bytes, Pairs, int]] = []
    for item in ITEM.finditer(data):
        kind = item.lastindex
        if kind == PLAIN_EDGE:
            if len(opened) == 1 and opened[0][0] == b"graph":
                yield b"edge", {b"source": int(item[1]), b"target": int(item[2])}, item.start(1)
        elif kind == PAIR:
            key, value = item.group(3, 4)
            if value == b"[":
                opened.append((key, {}, item.start(3)))
            elif key in KEYS and 1 <= len(opened) <= 2:
                if key in opened[-1][1]:
                    raise fault_at(data, item.start(3), f"this GML list has a second {shown(key)}")
                opened[-1][1][key] = value_of(value)
        elif kind == CLOSE and opened:
            if len(opened) <= 2 and opened[0][0] == b"graph":
                yield opened[-1]
            opened.pop()
        elif kind:
            raise fault_at(data, item.start(kind), f"this is not GML: {shown(item[kind])} is out of place")
    if opened:
        raise fault_at(data, opened[-1][2], "this GML list is never closed")


def read(data: bytes, account: Account, directed: bool | None = None) -> Graph:
    decoded(data)  # This names the line of a byte that is not UTF-8.
    numbers: dict[Value, int] = {}
    labels: dict[Value, Value | None] = {}
    ends, graph = array("i"), None
    for key, pairs, offset in elements(data):
        try:
            if key == b"edge":
                ends.append(numbers.setdefault(pairs[b"source"], len(numbers)))
                ends.append(numbers.setdefault(pairs[b"target"], len(numbers)))
            elif key == b"node":
                pairs.setdefault(b"id", f"#{len(labels) + 1}")  # GML lets an isolated node go without.
                if pairs[b"id"] in labels:
                    raise fault_at(data, offset, "this node has the id of an earlier one")
                numbers.setdefault(pairs[b"id"], len(numbers))
                labels[pairs[b"id"]] = pairs.get(b"label")
            elif key == b"graph":
                if graph is not None:
                    raise fault_at(data, offset, "a second graph begins here, but a board is one graph")
                graph = pairs
        except KeyError as missing:
            raise fault_at(data, offset, f"this {key.decode()} has no {shown(missing.args[0])}") from None
    if graph is None:
        raise InputError("this GML has no `graph [ ... ]`")
    if len(labels) < len(numbers):
        stray = next(name for name in numbers if name not in labels)
        raise InputError(f"an edge ends at {stray!r:.60}, which is the id of no node")
    if graph.get(b"directed", 0) not in (0, 1):
        raise InputError("`directed` must be 0 or 1")
    are_distinct = len({*labels.values()} - {None}) == len(numbers)
    names = [labels[name] if are_distinct else name for name in numbers]
    directed = bool(graph.get(b"directed")) if directed is None else directed
    note_repeats(account, np.asarray(ends), directed)
    return Graph.from_numbers(Listed(names), np.asarray(ends), directed)
