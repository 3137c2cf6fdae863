"""Check the starts that a certificate proves by the steps of a search."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.core.adjacency import Adjacency
from cornered.core.edges import Flags, Numbers
from cornered.errors import CertificateError
from cornered.game.listing import Listing
from cornered.proofs.claims import Claims
from cornered.proofs.lines import REPLIES_STEP, WIN_STEP, LineAudit


def ints(values: NDArray[Any]) -> memoryview:
    return np.ascontiguousarray(values, np.int32).data


def within(claims: Claims, key: str, length: int, stop: int) -> Numbers:
    """A list of so many numbers, or of any length for -1, each from 0 up to `stop`."""
    values = claims.numbers(key, length)
    if len(values) and not 0 <= values.min() <= values.max() < stop:
        raise CertificateError(f'"{key}" has a number out of range')
    return values


class SearchedParts:
    """The games that were searched. `part` numbers them by junction; every move out of one loses."""

    def __init__(self, listing: Listing, part: NDArray[Any], misere: bool) -> None:
        size, (tails, spends, leads, counts) = listing.offers.size, listing.arrays()
        live = (counts > 0) & (part[tails] > 0)
        kept = live & (part[tails] == part[leads])
        self.misere, self.stuck_wins = misere, np.full(size, misere)
        self.stuck_wins[tails[live & ~kept]] = False
        self.tails, self.spends, self.leads = tails[kept], spends[kept], leads[kept]
        self.start = np.searchsorted(self.tails, np.arange(size + 1))
        self.by_lead = len(listing.resource_of) > 0 and listing.resource_of[0] < 0
        self.keys = self.leads if self.by_lead else self.spends

    def opposites(self, triples: list[list[int]], resources: int) -> Numbers:
        """From a junction, the key of a move there, and the key of its answer, for each pair that cancels."""

        @cache
        def moves(junction: int) -> dict[int, tuple[int, int]]:
            own = slice(self.start[junction], self.start[junction + 1])
            pairs = zip(self.spends[own].tolist(), self.leads[own].tolist(), strict=True)
            return dict(zip(self.keys[own].tolist(), pairs, strict=True))

        @cache
        def offered(junction: int) -> dict[int, int]:
            return dict(moves(junction).values())

        def answers(answer: int, resource: int) -> bool:
            for junction in makers[resource]:
                lead = offered(junction)[resource]
                if answer not in offered(lead) or (self.misere and (lead, answer) != (junction, resource)):
                    return False
                if not offered(offered(lead)[answer]).items() <= offered(junction).items():
                    return False
            return True

        opposite, makers = np.full(resources, -1), defaultdict(list)
        for resource, tail in zip(self.spends.tolist(), self.tails.tolist(), strict=True) if triples else ():
            makers[resource].append(tail)
        for junction, move, answer in triples:
            one, lead = moves(junction).get(move, (-1, junction))
            other = moves(lead).get(answer, (-1, -1))[0]
            is_new = min(one, other) >= 0 and max(opposite[one], opposite[other]) < 0
            if not (is_new and answers(one, other) and answers(other, one)):
                raise CertificateError('"cancelled" has two moves that do not cancel')
            opposite[one], opposite[other] = other, one
        return opposite


def check_searches(claims: Claims, listing: Listing, part: NDArray[Any], misere: bool) -> Flags:
    """Return the starts that are proved. The caller has checked that they can be entered."""
    proved, starts = claims.flags("searched")
    junction_of, resource_of = np.asarray(listing.junction_of), np.asarray(listing.resource_of)
    claims.refuse(proved & (part[junction_of] == 0), "is not in a part that needs a search")
    parts, names = SearchedParts(listing, part, misere), claims.places("names")
    at, key = junction_of[names], (junction_of if parts.by_lead else resource_of)[names]
    junctions = np.append(np.int32(0), at[within(claims, "step_places", -1, len(names))])
    count = len(junctions) - 1
    kinds = np.append(WIN_STEP, within(claims, "step_kinds", count, REPLIES_STEP + 1))
    sizes = np.append(0, within(claims, "step_sizes", count, 2**31))
    moves = key[within(claims, "moves", int(sizes.sum()), len(names))]
    onward = within(claims, "next_steps", len(moves), count)
    roots = within(claims, "proofs", len(starts), count + 1)
    cancelled = within(claims, "cancelled", -1, len(names))
    if len(cancelled) % 3:
        raise CertificateError('"cancelled" is malformed')
    triples = np.column_stack([at[cancelled[::3]], key[cancelled[1::3]], key[cancelled[2::3]]])
    opposite = parts.opposites(triples.tolist(), len(listing.counters))
    astray = (roots == 0) | (junctions[roots] != junction_of[starts])
    claims.refuse(astray, "is given the proof of another start", starts)
    audit = LineAudit(
        Adjacency(len(part), ints(parts.start), ints(parts.spends)),
        ints(parts.leads),
        ints(parts.keys),
        listing.counters,
        parts.stuck_wins.view(np.uint8).data,
        ints(opposite),
        listing.enters_places and not misere,
        ints(junctions),
        ints(kinds),
    )
    order = np.argsort(roots, kind="stable")
    step, start = audit.check(*map(ints, (sizes, moves, onward, roots[order], resource_of[starts[order]])))
    if step:
        raise CertificateError(f"step {step} of the search does not follow from the earlier ones")
    claims.blame(starts[order[start]] if start >= 0 else -1, "is not covered by the step given as its proof")
    winning = np.zeros_like(proved)
    winning[starts] = kinds[roots] != WIN_STEP
    claims.expect(winning, proved)
    return proved
