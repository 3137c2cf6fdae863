"""Write a solver's findings as a certificate in the board's labels, and check one against its board."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from cornered.boards.base import Board, check_board
from cornered.core.clock import Clock, Progress
from cornered.core.streams.files import FilePath
from cornered.errors import CertificateError
from cornered.game.linked import LinkedGame
from cornered.game.rule import USUAL
from cornered.game.verdicts import UNKNOWN, WINNING
from cornered.proofs.certificate import FORMAT, LISTS_OF_PLACES, SINCE_VERSION_2, SINCE_VERSION_3, Certificate
from cornered.proofs.checker import check
from cornered.proofs.names import links_key, written
from cornered.proofs.verified import Verified


def fingerprint(board: Board[Any], version: int = 1) -> str:
    """Make a digest of the board, which names a mix-up early. The proof does not rest on it."""
    digest = hashlib.blake2b(board.kind.encode(), digest_size=16)
    game, rule = board.game, board.game.rule
    identity = [links_key(game)] if version > 1 and isinstance(game, LinkedGame) else board._identity()
    for part in (*identity, *(() if rule == USUAL else rule)):
        digest.update(part.astype("<i8").tobytes() if isinstance(part, np.ndarray) else repr(part).encode())
    return digest.hexdigest()


def certify(
    board: Board[Any],
    budget: float | None = 60,
    progress: Progress | None = None,
    *,
    starts: Iterable[Any] | None = None,
) -> Certificate:
    """A proof for every start, or for `starts`, searching for at most `budget` seconds. None is no limit.

    It covers what the board has settled before, too. The starts that stay unknown are "uncovered".
    """
    check_board(board)
    numbers = None if starts is None else sorted(set(board._start_numbers(starts)))
    findings = board._solver.solve(Clock(budget, progress), numbers)
    verdicts = np.frombuffer(findings.verdicts, np.uint8)
    claims: dict[str, Any] = {} if numbers is None else {"starts": np.array(numbers, np.int64)}
    for key, verdict in (("winning_starts", WINNING), ("uncovered", UNKNOWN)):
        claims[key] = np.flatnonzero(verdicts == verdict)
        if numbers is not None and findings.stands_alone:
            claims[key] = np.intersect1d(claims[key], claims["starts"])
    fields = {
        key: written(board.naming, value, key == "pairs") if key in LISTS_OF_PLACES else np.asarray(value)
        for key, value in (claims | findings.evidence()).items()
    }
    version = 2 if board.saved_version > 1 or SINCE_VERSION_2 & fields.keys() else 1
    version = 3 if SINCE_VERSION_3 & fields.keys() else version
    return Certificate({"format": FORMAT, "version": version, "board": fingerprint(board, version), **fields})


def verify(board: Board[Any], certificate: Certificate | Mapping[str, Any] | bytes | FilePath) -> Verified:
    """Prove that each listed start wins and each other covered start loses, or raise CertificateError.

    `certificate` is a Certificate, its JSON as a dictionary or as bytes, or a path. No solver is run.
    """
    check_board(board)
    certificate = Certificate._of(certificate)
    if certificate.fields.get("board") != fingerprint(board, certificate.fields["version"]):
        raise CertificateError("it is for another board, or for this one under other options")
    return check(certificate, board.game, board.places())
