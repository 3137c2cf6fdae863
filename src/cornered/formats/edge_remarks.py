"""What the comments, titles and marks in an edge list say about its edges."""

from __future__ import annotations

import re

from cornered.formats.edge_layout import Table
from cornered.formats.text import HEAD, fault_at

DENIES = rb"(?i)\b(un|non-?|not (an? )?)directed\b|\bdirected[ \t:=]++(false|no)\b"
# SNAP's "# Directed graph", KONECT's "% asym", and the like.
AFFIRMS = (
    rb"(?im)\bdirected(?! by)(,? [\w-]+){0,2}? (multi)?(graph|network|edge|arc|link|tree)"
    rb"|\bdirected[ \t:=]*+(true|yes)?[ \t,;\".]*$|\b(digraph|(?-i:DAG))\b|^%[ \t]*asym\b"
)
TYPE_CELL = rb'(?i)[,;\t] *"?%s"? *(?![^,;\t\r\n])'  # as Gephi writes one on each line
FAILED_CELL = rb"#(?:N/A|DIV/0!|REF!|VALUE!|NAME\?|NUM!|NULL!)(?![^\s,;])"
OTHER_KINDS = {
    rb"(?m)^%[ \t]*bip\b": "this list numbers its two sides separately: save it as a Matrix Market file",
    rb"(?im)^\*vertices[ \t]+\d": "this is a Pajek file: export it as GraphML or GML",
}


def check_is_edge_list(data: bytes, table: Table | None) -> None:
    opening = data[: table.first.stop if table else HEAD].replace(b"\r", b"\n")
    for pattern, cause in OTHER_KINDS.items():
        if found := re.search(pattern, opening):
            raise fault_at(data, found.start(), cause)
    # At the start of a line it would pass for a comment, and the edge would be lost.
    stop = data.rfind(b"#") + 16  # past the last of them, so that a long list under comments is not searched
    for found in re.compile(FAILED_CELL).finditer(data, 0, stop):
        if data[found.start() - 1 : found.start()] in b"\r\n" or (table and table.layout.widths[0] == 2):
            raise fault_at(data, found.start(), f"{found[0].decode()} is a spreadsheet's error, not a vertex")


def says_directed(data: bytes, table: Table | None) -> bool:
    comments = (data[: table.first.start] if table else data).replace(b"\r", b"\n")
    denial = re.search(DENIES, comments)
    claim = re.search(AFFIRMS, re.sub(DENIES, lambda found: b"-" * len(found[0]), comments))
    if table and table.names_columns and re.search(TYPE_CELL % b"type", table.first.text):
        claim = claim or re.search(TYPE_CELL % b"directed", data)
        denial = denial or re.search(TYPE_CELL % b"undirected", data)
    if claim and denial:
        cause = "this file says both directed and undirected: give --directed or --no-directed (directed=)"
        raise fault_at(data, max(claim.start(), denial.start()), cause)
    return bool(claim)
