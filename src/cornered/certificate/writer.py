"""Turn what the solvers found into a certificate."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.base import Board
from cornered.boards.network import Network
from cornered.boards.words import WordChain
from cornered.certificate.document import FORMAT, VERSION, Certificate
from cornered.certificate.names import fingerprint, written
from cornered.engine.arena import Arena
from cornered.engine.clock import Clock
from cornered.engine.directed import DirectedSolver
from cornered.engine.letters import LetterSolver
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


def staged_pairs(arena: Arena, solver: DirectedSolver) -> tuple[NDArray[Any], NDArray[Any]]:
    """The matchings of the reversible components, and of each place that is a component with its loop."""
    counters = np.asarray(arena.copy_counters())
    alone = (np.asarray(solver.rank) > 0) & (np.asarray(solver.reply) == 0)
    alone &= np.frombuffer(solver.verdict, np.uint8) != STUCK
    ends, times = [], []
    for members, pairing in solver.matched.values():
        local, used = pairing.used_edges()
        alone[members] = False
        ends.append(np.asarray(members)[np.asarray(local)])
        times.append(used)
    looped = np.flatnonzero(alone & (np.asarray(arena.loops) > 0) & (counters > 1))
    return np.concatenate([*ends, np.repeat(looped, 2)]), np.concatenate([*times, counters[looped] // 2])


def network_fields(board: Network[Any]) -> dict[str, Any]:
    ends: Any
    times: Any
    if board.directed:
        solver = DirectedSolver(board.arena, Clock(budget=0))
        fields = staged_fields(board, solver.verdict, np.asarray(solver.rank))
        ends, times = staged_pairs(board.arena, solver)
    else:
        fields = whole_fields(board)
        ends, times = board.pairing().used_edges()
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
    if isinstance(board, Network):
        fields = network_fields(board)
    else:
        fields = word_fields(board) if isinstance(board, WordChain) else whole_fields(board)
    return Certificate({"format": FORMAT, "version": VERSION, "board": fingerprint(board), **fields})
