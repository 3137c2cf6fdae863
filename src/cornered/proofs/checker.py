"""Check a certificate against a game. docs/certificates.md proves that these checks are enough."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import numpy as np

from cornered.core.places import Places
from cornered.game.families import family_of
from cornered.game.model import Game
from cornered.proofs.certificate import Certificate
from cornered.proofs.claims import Claims
from cornered.proofs.verified import Verified  # Earlier pickles look for it here.


def check(certificate: Certificate, game: Game, places: Places[Any]) -> Verified:
    """Count what the certificate proves of the game, or raise CertificateError. `places` gives the labels."""
    claims = Claims(places, certificate.fields)
    import_module(f"cornered.proofs.{family_of(game)}").check(claims, game)
    claims.refuse_unread()
    winning, uncovered, drawn, asked = (
        int(np.count_nonzero(flags & claims.asked))
        for flags in (claims.winning, claims.uncovered, claims.drawn, claims.asked)
    )
    return Verified(winning, asked - winning - uncovered - drawn, uncovered, drawn)
