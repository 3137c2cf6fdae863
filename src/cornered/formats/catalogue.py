"""The table of formats. Each is a module with `read(data, **options)`.

JSON has `write(board)` too, and so does the `text_format` of each kind of board. No other format is written.
"""

from __future__ import annotations

import os
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.text import give


class Format(NamedTuple):
    module: str
    title: str  # what a message calls a file of it
    options: tuple[str, ...]
    extensions: tuple[str, ...] = ()
    signature: bytes = b""  # a pattern that the start of the file matches, if no other format's can
    gives_account: bool = False  # whether `read` takes an Account after the data

    def code(self) -> ModuleType:
        return import_module(f"cornered.formats.{self.module}")


MAZE = ("moves", "wrap", "counters")
GRAPH = ("directed", "counters")
LISTS = (*GRAPH, "two_sided")
CHOICES = (*LISTS, "header", "separator", "columns")
TABLE = (*LISTS, "header", "separator", "comments")
EDGES = (*TABLE, "columns")
CHAIN = ("link", "killers", "length", "reverse", "overlap", "skip_unusable")
WORDS = (*CHAIN, "header", "separator", "columns")
PICTURES = (".png", ".gif", ".bmp", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".pbm", ".pgm", ".ppm")
PICTURE = rb"\x89PNG|GIF8[79]a|BM....\0\0|\xff\xd8\xff|II\*\0|MM\0\*|RIFF....WEBP|P[1-6][ \r]*\n\s*[#\d]"
PICTURE += rb"|P[14] +\d+ +\d+\s(?!\s*P\d)|P[2356] +\d+ +\d+\s+\d+\s"
# These may stand below a title or comments.
LINE = rb"(?i)(?:.*?[\r\n])??[ \t]*"
NETWORKX = rb"#[^\r\n]*+\s++# GMT "
WORD_ARRAY = rb'\s*+\[\s*+[\[{]?\s*+"\d*+[^\d"]'  # of JSON
# A count alone on the first line, and soon a word with flags.
DICTIONARY = rb"\s*+\d++[ \t]*+[\r\n]++(?:[^\r\n]++[\r\n]++){0,99}?[^\s\d/#%][^\s/]*+/\w"

FORMATS = {
    "image": Format("image", "an image", MAZE, PICTURES, PICTURE),
    "json": Format("native", "a saved board", (), (".json",), rb'\s*\{\s*"'),
    "graphml": Format(
        "graphml", "a GraphML file", GRAPH, (".graphml", ".xml"), rb"\s*<(\?xml|graphml|!)", True
    ),
    "mtx": Format(
        "matrix_market", "a Matrix Market file", LISTS, (".mtx", ".mm"), rb"(?i)\s*%%?MatrixMarket", True
    ),
    "map": Format("moving_ai", "a Moving AI map", MAZE, (), LINE + rb"height[ \t]+\d+\s+width\s|type octile"),
    "dimacs": Format(
        "dimacs", "a DIMACS file", GRAPH, (".col", ".clq"), LINE + rb"p[ \t]+[a-z]+([ \t]+\d+){2}"
    ),
    "gml": Format("gml", "a GML file", GRAPH, (".gml",), LINE + rb"graph\s*\[", True),
    "graph6": Format("graph6", "a graph6 file", ("counters",), (".g6", ".d6"), rb"\s*>>(di)?graph6<<"),
    "sparse6": Format("sparse6", "a sparse6 file", ("counters",), (".s6",), rb"\s*>>sparse6<<", True),
    "metis": Format("metis", "a METIS file", ("counters",), (".graph", ".metis")),
    "maze": Format("maze_text", "a maze", MAZE, (".maze",), gives_account=True),
    "edges": Format("edge_list", "an edge list", EDGES, (".edges", ".edgelist", ".el"), gives_account=True),
    "matrix": Format("adjacency_matrix", "a matrix", TABLE, gives_account=True),
    "choices": Format("choices", "a table of choices", CHOICES, gives_account=True),
    "neighbours": Format("neighbour_lists", "lists of neighbours", LISTS, gives_account=True),
    "adjlist": Format(
        "adjlist", "a NetworkX adjacency list", (*LISTS, "separator"), (".adjlist",), NETWORKX, True
    ),
    "counted": Format("counted_edges", "an edge list under an `n m` line", GRAPH, gives_account=True),
    "words": Format("word_list", "a word list", WORDS, (".words",), WORD_ARRAY, True),
    "hunspell": Format("hunspell", "a Hunspell dictionary", CHAIN, (".dic",), DICTIONARY, True),
    "row": Format("row_text", "a row", ("reach",), (".row",)),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise InputError(f"{name!r} is not a format: choose {', '.join(FORMATS)}")
    return FORMATS[name]


def fits(format: str, data: bytes) -> bool:
    """Tell whether the reader of this format finds no fault in the file."""
    try:
        FORMATS[format].code().read(data, *[Account()] * FORMATS[format].gives_account)
    except InputError:
        return False
    return True


def ask(*formats: str) -> InputError:
    titles = " or ".join(FORMATS[format].title for format in formats)
    return InputError(f"this could be {titles}: " + give("format", *formats))


def extension_of(name: str) -> str:
    """In lower case, and looking through ".gz"."""
    return os.path.splitext(name.lower().removesuffix(".gz"))[1]


def format_by_extension(name: str) -> str | None:
    extension = extension_of(name)
    return next((key for key, format in FORMATS.items() if extension in format.extensions), None)
