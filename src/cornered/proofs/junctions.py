"""Check the claims on any listed game: junctions that earlier stages settle, and a search of the rest."""

from __future__ import annotations

import numpy as np

from cornered.game.model import Game
from cornered.proofs.claims import Claims
from cornered.proofs.searches import check_searches, ints
from cornered.proofs.stages import MOVER_LOSES, UNSETTLED, settle_in_order


def check(claims: Claims, game: Game) -> None:
    listing, misere = game.listing, game.rule.misere
    claims.refuse(claims.winning & ~claims.asked, 'is listed as winning, but is not in "starts"')
    offers, (tails, spends, leads, counts) = listing.offers, listing.arrays()
    junction_of, resource_of = np.asarray(listing.junction_of), np.asarray(listing.resource_of)
    openings = np.frombuffer(game.openings(), np.bool_)
    loops = np.zeros(len(listing.counters) + 1, np.bool_)  # The last is for a start that spends nothing.
    loops[spends[tails == leads]] = True
    if not listing.enters_places:
        loops[spends[tails != leads]] = False

    places = claims.places("places")
    stages = claims.numbers("stages", len(places))
    listed = junction_of[places[np.argsort(stages, kind="stable")]]
    order = listed[np.sort(np.unique(listed, return_index=True)[1])]
    outcome, stays = np.zeros(offers.size, np.uint8), np.zeros(offers.size, np.uint8)
    game_arrays = offers, listing.leads, listing.counters, loops.view(np.uint8).data, listing.enters_places
    fault = settle_in_order(*game_arrays, misere, ints(order), outcome.data, stays.data)
    claims.refuse(junction_of == fault, "leads to a position that no earlier stage settles")

    settled = (outcome[junction_of] != UNSETTLED) | ~openings
    flips = loops[resource_of] & stays.view(np.bool_)[junction_of] & (not listing.enters_places)
    claims.expect(openings & ((outcome[junction_of] == MOVER_LOSES) != flips), settled & claims.asked)
    if "searched" in claims.fields:
        is_open = np.zeros(offers.size, np.bool_)
        is_open[junction_of[~settled]] = True
        escapes = np.zeros(offers.size, np.bool_)
        escapes[tails[(counts > 0) & (outcome[leads] == MOVER_LOSES)]] = True
        claims.refuse(~settled & escapes[junction_of], "must have a stage, as a reply wins at once")
        claims.refuse(claims.flags("searched")[0] & settled, "needs no search")
        settled |= check_searches(claims, listing, is_open, misere)
    claims.refuse(claims.asked & (settled == claims.uncovered), "must either be proved or be uncovered")
