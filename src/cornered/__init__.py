"""Solve token-moving games exactly. Parts load when first used, so that the command starts quickly."""

from __future__ import annotations

__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cornered.boards.base import Board as Board
    from cornered.boards.graph import Graph as Graph
    from cornered.boards.maze import Maze as Maze
    from cornered.boards.places import Places as Places
    from cornered.boards.position import Judgement as Judgement
    from cornered.boards.position import Mistake as Mistake
    from cornered.boards.position import Position as Position
    from cornered.boards.row import Row as Row
    from cornered.boards.solution import Solution as Solution
    from cornered.boards.words import WordChain as WordChain
    from cornered.errors import IllegalMoveError as IllegalMoveError
    from cornered.errors import InputError as InputError
    from cornered.errors import UnsettledError as UnsettledError
    from cornered.matching.bipartite import BipartiteMatching as BipartiteMatching
    from cornered.matching.bipartite import maximum_bipartite_matching as maximum_bipartite_matching
    from cornered.matching.general import Matching as Matching
    from cornered.matching.general import maximum_matching as maximum_matching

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
__all__ = [*_HOMES]


def __dir__() -> list[str]:
    return [*_HOMES, "__version__"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'cornered' has no attribute {name!r}")
    value = globals()[name] = getattr(__import__(f"cornered.{_HOMES[name]}", fromlist=[name]), name)
    return value
