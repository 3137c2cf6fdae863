"""Check the claims on a game in which nothing is used up: each length must follow from those a move on."""

from __future__ import annotations

import numpy as np

from cornered.game.linked import LinkedGame
from cornered.game.model import NetworkGame
from cornered.game.network_listing import tails_of
from cornered.proofs.claims import Claims
from cornered.proofs.names import whole_numbers

ENDLESS = 2**40  # longer than any play that ends


def check(claims: Claims, game: NetworkGame | LinkedGame) -> None:
    """Lengths fall at each move, so they are true by induction. A draw can always move to another."""
    offers, leads, counters, junction_of, _ = game.listing
    is_open, junctions = np.frombuffer(game.openings(), np.bool_), np.asarray(junction_of)
    claims.drawn, (ends, numbers) = claims.flags("drawn_starts")[0], claims.flags("places")
    claims.refuse(
        is_open.astype(int) - ends != claims.drawn, "must have a length or be drawn, if it is a start"
    )
    claimed = np.full(len(is_open), ENDLESS)
    claimed[numbers] = whole_numbers(claims.fields.get("lengths"), numbers.shape, "lengths")
    claims.refuse(
        ends & ((claimed < 0) | (claimed >= offers.size)), "cannot have the length that it is given"
    )
    length = np.full(offers.size, ENDLESS)
    length[junctions[is_open]] = claimed[is_open]

    usable = np.asarray(counters)[np.asarray(offers.heads_array)] > 0
    tails, ahead = tails_of(offers)[usable], length[np.asarray(leads)[usable]]
    wins = (ahead < ENDLESS) & (ahead % 2 == game.rule.misere)
    soonest, latest = np.full(offers.size, ENDLESS), np.full(offers.size, -1)
    np.minimum.at(soonest, tails[wins], ahead[wins])
    np.maximum.at(latest, tails, ahead)
    implied = np.minimum(np.where(soonest < ENDLESS, soonest, latest) + 1, ENDLESS)
    claims.refuse(is_open & (claimed != implied[junctions]), "has another length of play, by its own moves")
    claims.expect(ends & (claimed % 2 == game.rule.misere))
    claims.cover_all()
