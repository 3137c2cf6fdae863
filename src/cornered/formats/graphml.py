"""A GraphML file. Vertices are labelled by their ids; data and nesting are ignored."""

from __future__ import annotations

from array import array
from typing import NoReturn
from xml.parsers import expat

import numpy as np

from cornered.boards.graph import Graph
from cornered.core.naming import Listed
from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.delimited.ends import note_repeats

NAMESPACE = "http://graphml.graphdrawing.org/xmlns "
TAGS = {f"{space}{tag}": tag for tag in ("graph", "node", "edge", "hyperedge") for space in ("", NAMESPACE)}
BLOCK = 1 << 20


class Collector:
    """Listens to the XML parser, which builds no tree and here expands no entity."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.declared: set[int] = set()
        self.edges, self.arcs = array("i"), array("i")  # flat pairs of numbers
        self.defaults: list[bool] = []  # whether each graph that is open is directed
        self.directed: bool | None = None  # the outermost graph's default
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.EntityDeclHandler = lambda *_: self.refuse("XML entities are not allowed")
        self.parser.AttlistDeclHandler = lambda *_: self.refuse("XML attribute defaults are not allowed")

    def refuse(self, cause: str) -> NoReturn:
        raise InputError(cause, line=self.parser.CurrentLineNumber)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        try:
            if name in TAGS:
                self.add(TAGS[name], attributes)
        except KeyError as missing:
            self.refuse(f"this element has no {missing}")

    def add(self, tag: str, attributes: dict[str, str]) -> None:
        numbers = self.numbers
        if tag == "graph":
            if not self.defaults and self.directed is not None:
                self.refuse("a second graph begins here, but a board is one graph")
            self.defaults.append(attributes.get("edgedefault", "").lower() == "directed")
            self.directed = self.defaults[0]
        elif tag == "node":
            self.declared.add(numbers.setdefault(attributes["id"], len(numbers)))
        elif tag == "edge":
            stated = attributes.get("directed", "").lower()
            is_arc = stated in ("true", "1") if stated else any(self.defaults[-1:])
            ends = self.arcs if is_arc else self.edges
            ends.append(numbers.setdefault(attributes["source"], len(numbers)))
            ends.append(numbers.setdefault(attributes["target"], len(numbers)))
        elif tag == "hyperedge":
            self.refuse("a hyperedge is no move between two places")

    def end(self, name: str) -> None:
        if TAGS.get(name) == "graph":
            self.defaults.pop()


def read(data: bytes, account: Account, directed: bool | None = None) -> Graph:
    found = Collector()
    text = data.lstrip()
    try:
        for start in range(0, len(text) + 1, BLOCK):
            found.parser.Parse(text[start : start + BLOCK], start + BLOCK > len(text))
    except expat.ExpatError as error:
        raise InputError(f"this is not XML: {expat.ErrorString(error.code)}", line=error.lineno) from None
    except InputError:
        raise
    except (LookupError, ValueError):
        raise InputError("this XML's encoding is not known: save it as UTF-8", line=1) from None
    if found.directed is None:
        raise InputError("this XML has no GraphML graph")
    if 0 < len(found.declared) < len(found.numbers):
        stray = next(name for name, number in found.numbers.items() if number not in found.declared)
        raise InputError(f"an edge ends at {stray!r}, which is the id of no node")
    ends = found.arcs + found.edges
    if directed is None and (found.arcs or found.directed):
        directed, ends = True, ends + found.edges[::-1]
    note_repeats(account, np.asarray(ends), bool(directed))
    return Graph.from_numbers(Listed(list(found.numbers)), np.asarray(ends), bool(directed))
