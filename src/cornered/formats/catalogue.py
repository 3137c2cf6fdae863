"""The table of formats. Each is a module with `read(data, **options)`, and perhaps `write(board)`."""

from __future__ import annotations

import os
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from cornered.errors import InputError


class Format(NamedTuple):
    module: str
    title: str  # what a message calls a file of it
    options: tuple[str, ...]
    extensions: tuple[str, ...] = ()
    signature: bytes = b""  # a pattern that the start of the file matches, if no other format's can

    def code(self) -> ModuleType:
        return import_module(f"cornered.formats.{self.module}")


MAZE = ("moves", "wrap", "counters")
GRAPH = ("directed", "counters")
LIST = (*GRAPH, "header")
PICTURES = (".png", ".gif", ".bmp", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".pbm", ".pgm", ".ppm")
PICTURE = rb"\x89PNG|GIF8[79]a|BM....\0\0|\xff\xd8\xff|II\*\0|MM\0\*|RIFF....WEBP|P[1-6][ \r]*\n\s*[#\d]"
# These may stand below a title or comments.
LINE = rb"(?i)(?:.*?[\r\n])??[ \t]*"

FORMATS = {
    "image": Format("image", "an image", MAZE, PICTURES, PICTURE),
    "json": Format("native", "a saved board", (), (".json",), rb'\s*\{\s*"'),
    "graphml": Format("graphml", "a GraphML file", GRAPH, (".graphml", ".xml"), rb"\s*<(\?xml|graphml|!)"),
    "mtx": Format("matrix_market", "a Matrix Market file", GRAPH, (".mtx", ".mm"), rb"(?i)\s*%%MatrixMarket"),
    "map": Format("moving_ai", "a Moving AI map", MAZE, (), LINE + rb"height[ \t]+\d+\s+width\s|type octile"),
    "dimacs": Format(
        "dimacs", "a DIMACS file", GRAPH, (".col", ".clq"), LINE + rb"p[ \t]+[a-z]+([ \t]+\d+){2}"
    ),
    "gml": Format("gml", "a GML file", GRAPH, (".gml",), LINE + rb"graph\s*\["),
    "graph6": Format("graph6", "a graph6 file", ("counters",), (".g6",), rb"\s*>>graph6<<"),
    "metis": Format("metis", "a METIS file", ("counters",), (".graph", ".metis")),
    "maze": Format("maze_text", "a maze", MAZE, (".maze",)),
    "edges": Format("edge_list", "an edge list", LIST, (".edges", ".edgelist", ".el")),
    "counted": Format("counted_edges", "an edge list under an `n m` line", GRAPH),
    "words": Format("word_list", "a word list", ("link",), (".words",)),
    "row": Format("row_text", "a row", ("reach",), (".row",)),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise InputError(f"{name!r} is not a format: choose {', '.join(FORMATS)}")
    return FORMATS[name]


def extension_of(name: str) -> str:
    """In lower case, and looking through ".gz"."""
    return os.path.splitext(name.lower().removesuffix(".gz"))[1]


def format_by_extension(name: str) -> str | None:
    extension = extension_of(name)
    return next((key for key, format in FORMATS.items() if extension in format.extensions), None)
