"""Solve token-moving games exactly. Parts load when first used, so that the command starts quickly."""

from __future__ import annotations

__version__ = "0.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cornered.boards.base import Board as Board
    from cornered.boards.certifying import certify as certify
    from cornered.boards.changing import ChangingRow as ChangingRow
    from cornered.boards.graph import Graph as Graph
    from cornered.boards.maze import Maze as Maze
    from cornered.boards.maze.puzzles import deciding_walls as deciding_walls
    from cornered.boards.maze.puzzles import design_maze as design_maze
    from cornered.boards.position import Judgement as Judgement
    from cornered.boards.position import Mistake as Mistake
    from cornered.boards.position import Position as Position
    from cornered.boards.row import Row as Row
    from cornered.boards.solution import Solution as Solution
    from cornered.boards.words import WordChain as WordChain
    from cornered.core.places import Places as Places
    from cornered.draw import Picture as Picture
    from cornered.draw import notebook_picture as notebook_picture
    from cornered.draw import picture as picture
    from cornered.errors import CertificateError as CertificateError
    from cornered.errors import IllegalMoveError as IllegalMoveError
    from cornered.errors import InputError as InputError
    from cornered.errors import UnsettledError as UnsettledError
    from cornered.explanation import Explanation as Explanation
    from cornered.explanation import explain as explain
    from cornered.formats import load as load
    from cornered.formats import load_game as load_game
    from cornered.formats import save as save
    from cornered.matching.one_sided import Matching as Matching
    from cornered.matching.one_sided import maximum_matching as maximum_matching
    from cornered.matching.two_sided import BipartiteMatching as BipartiteMatching
    from cornered.matching.two_sided import maximum_bipartite_matching as maximum_bipartite_matching
    from cornered.proofs.certificate import Certificate as Certificate
    from cornered.proofs.checker import verify as verify

_HOMES = {
    "Board": "boards.base",
    "Graph": "boards.graph",
    "Maze": "boards.maze",
    "Row": "boards.row",
    "WordChain": "boards.words",
    "Places": "core.places",
    "Solution": "boards.solution",
    "Position": "boards.position",
    "Judgement": "boards.position",
    "Mistake": "boards.position",
    "Matching": "matching.one_sided",
    "maximum_matching": "matching.one_sided",
    "BipartiteMatching": "matching.two_sided",
    "maximum_bipartite_matching": "matching.two_sided",
    "load": "formats",
    "load_game": "formats",
    "save": "formats",
    "picture": "draw",
    "Picture": "draw",
    "notebook_picture": "draw",
    "explain": "explanation",
    "Explanation": "explanation",
    "design_maze": "boards.maze.puzzles",
    "deciding_walls": "boards.maze.puzzles",
    "ChangingRow": "boards.changing",
    "certify": "boards.certifying",
    "Certificate": "proofs.certificate",
    "verify": "proofs.checker",
    "CertificateError": "errors",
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
