"""Turn what the solvers found into a certificate."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.base import Board, check_board
from cornered.boards.network import NetworkBoard
from cornered.boards.words import WordChain
from cornered.core.clock import Clock
from cornered.core.network import Network, listed_network
from cornered.game.verdicts import UNKNOWN, WINNING
from cornered.matching.matcher import maximum_matcher
from cornered.proofs.certificate import FORMAT, VERSION, Certificate
from cornered.proofs.names import fingerprint, written
from cornered.solvers.components.solver import ComponentSolver
from cornered.solvers.junctions import JunctionSolver


def staged_fields(board: Board[Any], verdicts: bytearray, stages: NDArray[Any]) -> dict[str, Any]:
    codes = np.frombuffer(verdicts, np.uint8)
    order = np.flatnonzero((stages > 0) & (codes != UNKNOWN))
    return {
        "winning_starts": written(board, np.flatnonzero(codes == WINNING)),
        "uncovered": written(board, np.flatnonzero(codes == UNKNOWN)),
        "places": written(board, order),
        "stages": stages[order],
    }


def paired_part(network: Network, solver: ComponentSolver) -> Network:
    """The reversible components and the lone places with their loops, as one undirected board."""
    stage = np.asarray(solver.stage)
    kept = (
        (stage > 0) & (np.asarray(solver.reply) == 0) & (np.frombuffer(solver.verdict, np.uint8) != UNKNOWN)
    )
    arcs = np.asarray(network.edges(kept.view(np.uint8).data)).reshape(-1, 2)
    inner = listed_network(len(stage), arcs[stage[arcs[:, 0]] == stage[arcs[:, 1]]].ravel().data)
    return inner.with_counters((np.asarray(network.copy_counters()) * kept).data)


def network_fields(board: NetworkBoard[Any]) -> dict[str, Any]:
    if board.directed:
        solver = ComponentSolver(board._network, Clock(budget=0))
        fields = staged_fields(board, solver.verdict, np.asarray(solver.stage))
        matcher = maximum_matcher(paired_part(board._network, solver))
    else:
        fields = whole_fields(board)
        matcher = board.matcher()
    ends, times = matcher.used_edges()
    fields["pairs"] = written(board, np.reshape(ends, (-1, 2)))
    if board._network.counters is not None:
        fields["times"] = np.asarray(times)
    return fields


def word_fields(board: WordChain) -> dict[str, Any]:
    """A word's stage is that of its last letter."""
    lexicon = board.lexicon
    solver = JunctionSolver(lexicon, lexicon.counts)
    lasts = np.array([last for _, last in lexicon.ends], np.int64)[lexicon.word_class]
    verdicts = bytearray(map(solver.verdict.__getitem__, lexicon.word_class))
    return staged_fields(board, verdicts, np.asarray(solver.stage)[lasts])


def whole_fields(board: Board[Any]) -> dict[str, Any]:
    return {"winning_starts": written(board, np.asarray(board.winning_starts().numbers)), "uncovered": []}


def certify(board: Board[Any]) -> Certificate:
    """A proof for every start but those that need a search, and those that depend on them."""
    check_board(board)
    if isinstance(board, NetworkBoard):
        fields = network_fields(board)
    else:
        fields = word_fields(board) if isinstance(board, WordChain) else whole_fields(board)
    return Certificate({"format": FORMAT, "version": VERSION, "board": fingerprint(board), **fields})
