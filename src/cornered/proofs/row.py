"""Check the claims on a row."""

from __future__ import annotations

import numpy as np

from cornered.game.model import RowGame
from cornered.proofs.claims import Claims


def check(claims: Claims, game: RowGame) -> None:
    """Only one set keeps the rule at every place, as the rule looks to the right alone."""
    row = np.asarray(game.counters)
    starts, places = np.flatnonzero(claims.winning), np.arange(len(row))
    following = np.append(starts, 2 * len(row) + 1)[np.cumsum(claims.winning)]
    claims.expect((row % 2 == 1) & (following - places > min(game.reach, len(row))))
    claims.cover_all()
