"""A graph as lines of a vertex and its neighbours: `1: 2 3`, or without the colon, as NetworkX has it."""

from __future__ import annotations

import re

import numpy as np
from numpy.typing import NDArray

from cornered.boards.graph import Graph
from cornered.core.edges import are_among
from cornered.core.graphs.numbering import Labels
from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.delimited.fields import SPACES, fields_of
from cornered.formats.delimited.labels import valued
from cornered.formats.text import MOST_TITLES, board_lines, decoded, fault_at, give, records
from cornered.formats.two_sided import TwoSided

OWNER = re.compile(rb'\s*+("[^"]*+"|[^:"]++) *+:')


def read_lists(data: bytes, account: Account) -> list[list[str]]:
    """Each begins with its own vertex."""
    decoded(data)  # This names the line of a byte that is not UTF-8.
    lines = list(records(data, board_lines(data)[0].start))
    has_colons = bool(OWNER.match(lines[-1].text))
    while has_colons and len(account.notes) < MOST_TITLES and re.fullmatch(rb"[^\d:][^:]*", lines[0].text):
        account.skip_titles([lines.pop(0).text])
    texts = [data[line.start : line.stop].rstrip(b" \t,;") for line in lines]
    separator = next((each for each in ",;" if any(each.encode() in text for text in texts)), SPACES)
    lists = []
    for line, text in zip(lines, texts, strict=True):
        owner = OWNER.match(text) if has_colons else None
        if has_colons and not owner:
            raise fault_at(data, line.start, "this line does not begin with a vertex and a colon")
        rest = text[owner.end() :].strip().removeprefix(b"[").removesuffix(b"]") if owner else text
        if re.search(rb"[][(){}]|: ", re.sub(rb'"[^"]*"', b"", rest)):
            raise fault_at(
                data, line.start, "a list holds only neighbours: remove weights, or quote the labels"
            )
        fields = [*(fields_of(owner[1], "\t")[:1] if owner else ()), *fields_of(rest, separator)]
        if not fields[0]:
            raise fault_at(data, line.start, "this line has no vertex before its neighbours")
        lists.append([*filter(None, fields)])
    return lists


def numbered(data: bytes, account: Account, names: list[str]) -> tuple[Labels, NDArray[np.int32]]:
    """The distinct labels, and the position of each name among them."""
    numbers: dict[str, int] = {}
    positions = np.array([numbers.setdefault(name, len(numbers)) for name in names], np.int32)
    return valued(data, account, list(numbers), positions)


def read(data: bytes, account: Account, directed: bool | None = None) -> Graph:
    lists = read_lists(data, account)
    ends = [end for owner, *others in lists for other in others for end in (owner, other)]
    labels, positions = numbered(data, account, [owner for owner, *_ in lists] + ends)
    arcs = positions[len(lists) :].reshape(-1, 2)
    is_one_way = ~are_among(arcs, arcs[:, ::-1])
    if directed is None and is_one_way.any():
        one, other = map(labels.label, arcs[is_one_way.argmax()])
        raise InputError(f"{one!r:.30} lists {other!r:.30}, but not the reverse: {give('directed')}")
    account.note("directed" if directed else "undirected")
    kept = arcs[is_one_way | (arcs[:, 0] <= arcs[:, 1]) | bool(directed)]
    return Graph.from_numbers(labels, kept, bool(directed))


def read_matchable(
    data: bytes, account: Account, directed: bool | None = None, two_sided: bool | None = None
) -> Graph | TwoSided:
    """A matching takes no account of direction."""
    if not two_sided:
        return read(data, account, bool(directed))
    lists = read_lists(data, account)
    rows, owners = numbered(data, account, [owner for owner, *_ in lists])
    columns, heads = numbered(data, account, [other for _, *others in lists for other in others])
    account.note("two sides")
    return TwoSided(rows, columns, np.column_stack([owners.repeat([len(each) - 1 for each in lists]), heads]))
