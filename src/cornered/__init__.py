"""Solve token-moving games exactly. Parts load when first used, so that the command starts quickly."""

from __future__ import annotations

__version__ = "0.3.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cornered.boards.base import Board as Board
    from cornered.boards.certifying import certify as certify
    from cornered.boards.certifying import verify as verify
    from cornered.boards.changing import ChangingRow as ChangingRow
    from cornered.boards.drawing import notebook_picture as notebook_picture
    from cornered.boards.drawing import picture as picture
    from cornered.boards.explaining import Explanation as Explanation
    from cornered.boards.explaining import explain as explain
    from cornered.boards.graph import Graph as Graph
    from cornered.boards.grundy import GrundyValues as GrundyValues
    from cornered.boards.history import History as History
    from cornered.boards.judgement import Advice as Advice
    from cornered.boards.judgement import Judgement as Judgement
    from cornered.boards.judgement import Mistake as Mistake
    from cornered.boards.judgement import Review as Review
    from cornered.boards.maze import Maze as Maze
    from cornered.boards.maze.puzzles import deciding_walls as deciding_walls
    from cornered.boards.maze.puzzles import design_maze as design_maze
    from cornered.boards.play import Position as Position
    from cornered.boards.row import Row as Row
    from cornered.boards.solution import Solution as Solution
    from cornered.boards.sum import Sum as Sum
    from cornered.boards.words.chain import WordChain as WordChain
    from cornered.core.places import Places as Places
    from cornered.draw.pictures import Picture as Picture
    from cornered.errors import CertificateError as CertificateError
    from cornered.errors import IllegalMoveError as IllegalMoveError
    from cornered.errors import InputError as InputError
    from cornered.errors import UnsettledError as UnsettledError
    from cornered.formats import load as load
    from cornered.formats import load_game as load_game
    from cornered.formats import save as save
    from cornered.formats.history_text import read_history as read_history
    from cornered.matching.one_sided import Matching as Matching
    from cornered.matching.one_sided import Mates as Mates
    from cornered.matching.one_sided import maximum_matching as maximum_matching
    from cornered.matching.structure import Blocks as Blocks
    from cornered.matching.structure import Decomposition as Decomposition
    from cornered.matching.structure import Sides as Sides
    from cornered.matching.tables.conflicts import Conflict as Conflict
    from cornered.matching.tables.conflicts import Conflicts as Conflicts
    from cornered.matching.two_sided import BipartiteMatching as BipartiteMatching
    from cornered.matching.two_sided import maximum_bipartite_matching as maximum_bipartite_matching
    from cornered.proofs.certificate import Certificate as Certificate
    from cornered.proofs.tables import MatchingCertificate as MatchingCertificate
    from cornered.proofs.tables import certify_matching as certify_matching
    from cornered.proofs.tables import verify_matching as verify_matching
    from cornered.proofs.verified import Verified as Verified

_NAMES = {
    "boards.base": "Board",
    "boards.certifying": "certify verify",
    "boards.changing": "ChangingRow",
    "boards.drawing": "notebook_picture picture",
    "boards.explaining": "Explanation explain",
    "boards.graph": "Graph",
    "boards.grundy": "GrundyValues",
    "boards.maze": "Maze",
    "boards.maze.puzzles": "deciding_walls design_maze",
    "boards.play": "Position",
    "boards.row": "Row",
    "boards.solution": "Solution",
    "boards.sum": "Sum",
    "boards.words.chain": "WordChain",
    "core.places": "Places",
    "draw.pictures": "Picture",
    "errors": "CertificateError IllegalMoveError InputError UnsettledError",
    "formats": "load load_game save",
    "matching.one_sided": "Mates Matching maximum_matching",
    "matching.two_sided": "BipartiteMatching maximum_bipartite_matching",
    "proofs.certificate": "Certificate",
    "proofs.verified": "Verified",
    "proofs.tables": "MatchingCertificate certify_matching verify_matching",
    "matching.tables.conflicts": "Conflict Conflicts",
    "matching.structure": "Blocks Decomposition Sides",
    "boards.judgement": "Advice Judgement Mistake Review",
    "boards.history": "History",
    "formats.history_text": "read_history",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}
__all__ = [*_HOMES]


def __dir__() -> list[str]:
    return [*_HOMES, "__version__"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'cornered' has no attribute {name!r}")
    value = globals()[name] = getattr(__import__(f"cornered.{_HOMES[name]}", fromlist=[name]), name)
    return value
