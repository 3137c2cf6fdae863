"""Write a solver's steps as a certificate, in the board's labels."""

from __future__ import annotations

from typing import Any

import numpy as np

from cornered.boards.base import Board, check_board
from cornered.core.clock import Clock
from cornered.game.verdicts import UNKNOWN, WINNING
from cornered.proofs.certificate import FORMAT, VERSION, Certificate
from cornered.proofs.names import fingerprint, written

LISTS_OF_PLACES = ("winning_starts", "uncovered", "places", "pairs")


def certify(board: Board[Any]) -> Certificate:
    """A proof for every start but those that need a search, and those that depend on them."""
    check_board(board)
    steps = board._solver.solve(Clock(budget=0))
    verdicts = np.frombuffer(steps.verdicts, np.uint8)
    claims = {
        "winning_starts": np.flatnonzero(verdicts == WINNING),
        "uncovered": np.flatnonzero(verdicts == UNKNOWN),
    }
    fields = {
        key: written(board._naming, value, key == "pairs") if key in LISTS_OF_PLACES else np.asarray(value)
        for key, value in (claims | steps.evidence()).items()
    }
    return Certificate({"format": FORMAT, "version": VERSION, "board": fingerprint(board), **fields})
