"""Turn what the solvers found into a certificate."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.base import Board, check_board
from cornered.boards.network import Network
from cornered.boards.words import WordChain
from cornered.certificate.document import FORMAT, VERSION, Certificate
from cornered.certificate.names import fingerprint, written
from cornered.engine.arena import Arena, listed_arena
from cornered.engine.clock import Clock
from cornered.engine.directed import DirectedSolver
from cornered.engine.letters import LetterSolver
from cornered.engine.pairing import maximum_pairing
from cornered.kernels.codes import STUCK, WINNING


def staged_fields(board: Board[Any], verdicts: bytearray, stages: NDArray[Any]) -> dict[str, Any]:
    codes = np.frombuffer(verdicts, np.uint8)
    order = np.flatnonzero((stages > 0) & (codes != STUCK))
    return {
        "winning_starts": written(board, np.flatnonzero(codes == WINNING)),
        "uncovered": written(board, np.flatnonzero(codes == STUCK)),
        "places": written(board, order),
        "stages": stages[order],
    }


def paired_part(arena: Arena, solver: DirectedSolver) -> Arena:
    """The reversible components and the lone places with their loops, as one undirected board."""
    rank = np.asarray(solver.rank)
    kept = (rank > 0) & (np.asarray(solver.reply) == 0) & (np.frombuffer(solver.verdict, np.uint8) != STUCK)
    arcs = np.asarray(arena.edges(kept.view(np.uint8).data)).reshape(-1, 2)
    inner = listed_arena(len(rank), arcs[rank[arcs[:, 0]] == rank[arcs[:, 1]]].ravel().data)
    return inner.with_counters((np.asarray(arena.copy_counters()) * kept).data)


def network_fields(board: Network[Any]) -> dict[str, Any]:
    if board.directed:
        solver = DirectedSolver(board.arena, Clock(budget=0))
        fields = staged_fields(board, solver.verdict, np.asarray(solver.rank))
        pairing = maximum_pairing(paired_part(board.arena, solver))
    else:
        fields = whole_fields(board)
        pairing = board.pairing()
    ends, times = pairing.used_edges()
    fields["pairs"] = written(board, np.reshape(ends, (-1, 2)))
    if board.arena.counters is not None:
        fields["times"] = np.asarray(times)
    return fields


def word_fields(board: WordChain) -> dict[str, Any]:
    """A word's stage is that of its last letter."""
    lexicon = board.lexicon
    solver = LetterSolver(lexicon, lexicon.counts)
    lasts = np.array([last for _, last in lexicon.ends], np.int64)[lexicon.word_class]
    verdicts = bytearray(map(solver.verdict.__getitem__, lexicon.word_class))
    return staged_fields(board, verdicts, np.asarray(solver.rank)[lasts])


def whole_fields(board: Board[Any]) -> dict[str, Any]:
    return {"winning_starts": written(board, np.asarray(board.winning_starts().numbers)), "uncovered": []}


def certify(board: Board[Any]) -> Certificate:
    """A proof for every start but those that need a search, and those that depend on them."""
    check_board(board)
    if isinstance(board, Network):
        fields = network_fields(board)
    else:
        fields = word_fields(board) if isinstance(board, WordChain) else whole_fields(board)
    return Certificate({"format": FORMAT, "version": VERSION, "board": fingerprint(board), **fields})
