"""A GML file. Vertices keep their labels if all have distinct ones, and their ids otherwise."""

from __future__ import annotations

import re
from typing import Any

from cornered.boards.graph import Graph
from cornered.errors import InputError
from cornered.extras import needs_extra
from cornered.formats.text import decoded

with needs_extra():
    import networkx


def read(data: bytes, directed: bool | None = None, counters: Any = None) -> Graph:
    # NetworkX refuses a repeated edge unless the file declares it, and forgets an undirected edge's order.
    settings = r"\g<0> multigraph 1 " + "directed 1 " * bool(directed)
    text = re.sub(
        r"(?m)(?:^|(?<=[\s\"]))graph\s*\[", settings, "\n".join(decoded(data).splitlines()), count=1
    )
    try:
        graph = networkx.parse_gml(text, label="id")
    except networkx.NetworkXError as error:
        found = re.fullmatch(r"(?s)(.*) at \((\d+), \d+\)", str(error))
        cause = (found[1] if found else str(error))[:200]
        raise InputError(f"this is not GML: {cause}", line=found and int(found[2])) from None
    except (RecursionError, TypeError, ValueError, AttributeError, LookupError):
        raise InputError("this GML is not a graph of nodes with ids, and edges between them") from None
    labels = networkx.get_node_attributes(graph, "label")
    if len({label for label in labels.values() if isinstance(label, str | int)}) == len(graph):
        graph = networkx.relabel_nodes(graph, labels)
    return Graph(graph, directed, counters)
