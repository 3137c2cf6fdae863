"""Explain a row's range by its chain."""

from __future__ import annotations

import numpy as np

from cornered.boards.row import Row
from cornered.core.streams.printing import plural
from cornered.explanation.result import Reason, no_numbers
from cornered.explanation.wording import Wording


def explain_range(row: Row, start: int | None, stop: int | None, say: Wording) -> Reason:
    first = start or 0
    chain = np.asarray(row.chain(first, stop).numbers) if len(row) or stop else no_numbers()
    span = range(first, len(row) if stop is None else stop)
    wins = len(chain) > 0 and start in (None, chain[0])
    reason = Reason("winning" if wins else "losing", "components", [], span=span, chain=chain)
    reason.winning_starts = chain
    within = f"With play kept to places {first + 1:,} to {span.stop:,}, " if len(span) < len(row) else ""
    if start is None:
        opening = f"{'there' if within else 'There'} {'is' if len(chain) == 1 else 'are'} "
        opening += f"{plural(len(chain), 'winning start')}."
    else:
        opening = "place " if within else "Place "
        opening += say.verdict(start, reason.verdict) if row.counters[start] else say.unusable(start)
    reason.paragraphs += [within + opening, chain_rule(row, reason, say)]
    if start is not None and row.counters[start]:
        reason.paragraphs.append(strategy(row, start, reason, say))
    return reason


def chain_rule(row: Row, reason: Reason, say: Wording) -> str:
    rule = (
        f"A place wins when its counter is odd and no winning start lies within reach, {row.reach:,}, to its "
        "right. "
    )
    if not len(reason.chain):
        return f"{rule}No counter here is odd: the mover outlasts any start by staying on it."
    return (
        f"{rule}So begin at the last odd counter, and keep stepping left to the nearest odd counter that is "
        "out of reach. That gives the chain of winning starts, from the right: "
        f"{say.names(reason.chain[::-1])}."
    )


def strategy(row: Row, start: int, reason: Reason, say: Wording) -> str:
    name, counter = say.name(start), int(row.counters[start])
    if reason.verdict == "winning":
        return (
            f"Place {name} is on the chain. Its counter, {counter:,}, is odd, so you can answer every stay "
            "with a stay. The mover must leave first, and can reach only places off the chain. From one of "
            "those, go to the chain if it is in reach. If it is not, the counter there is even, so stay."
        )
    if len(reason.chain) and int(reason.chain[0]) - start <= row.reach:
        reason.reply = int(reason.chain[0])
        return (
            f"Place {name} is off the chain, and the mover replies {say.name(reason.reply)}, which is on it."
        )
    reason.reply = start
    return (
        f"Place {name} is off the chain, and no place of the chain is in reach. Its counter, {counter:,}, is "
        "even, so the mover stays, stays last, and makes the other player leave first."
    )
