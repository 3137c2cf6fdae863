"""Solve token-moving games exactly. Parts load when first used, so that the command starts quickly."""

from __future__ import annotations

__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HOMES = {
    "Board": "boards.base",
    "Graph": "boards.graph",
    "Maze": "boards.maze",
    "Row": "boards.row",
    "WordChain": "boards.words",
    "Places": "boards.places",
    "Solution": "boards.solution",
    "Position": "boards.position",
    "Judgement": "boards.position",
    "Mistake": "boards.position",
    "Matching": "matching.general",
    "maximum_matching": "matching.general",
    "BipartiteMatching": "matching.bipartite",
    "maximum_bipartite_matching": "matching.bipartite",
    "InputError": "errors",
    "IllegalMoveError": "errors",
    "UnsettledError": "errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'cornered' has no attribute {name!r}")
    value = globals()[name] = getattr(__import__(f"cornered.{_HOMES[name]}", fromlist=[name]), name)
    return value
