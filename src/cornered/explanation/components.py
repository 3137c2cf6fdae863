"""Explain a directed board by what settled it: components, a pairing within one, or a search."""

from __future__ import annotations

import numpy as np

from cornered.core.clock import Clock
from cornered.core.streams.printing import plural
from cornered.explanation.matching import MatchedGame
from cornered.explanation.result import Reason
from cornered.explanation.searches import explain_searched
from cornered.explanation.wording import Wording
from cornered.proofs.steps import MATCHING, METHODS, SEARCH, VERDICTS, Steps
from cornered.solvers.components.components import Components
from cornered.solvers.components.solver import ComponentSolver

BACKWARDS = (
    "The token never returns to a strongly connected component that it has left, so work backwards from the "
    "dead ends. A place with a move out to a winning start is a losing start. Every other move out loses, "
    "and can be ignored."
)
STEPS = {
    "components": "Working backwards settles {}.",
    "matching": "A largest pairing settles {}, in components where every move can be reversed.",
    "search": "A search settles {}, where play can run round one-way cycles.",
}


def explain_all(steps: Steps, say: Wording, theory: str = BACKWARDS) -> Reason:
    """The method is the last of the three steps that any start needed."""
    counts = {method: steps.settled_by(METHODS.index(method), say.exists).count(1) for method in STEPS}
    used = [method for method in STEPS if counts[method]]
    reason = say.whole_board(steps, ["components", *used][-1])
    reason.paragraphs.append(
        " ".join([theory, *(STEPS[each].format(plural(counts[each], "start")) for each in used)])
    )
    return reason


def explain(solver: ComponentSolver, start: int | None, say: Wording, clock: Clock) -> Reason:
    if start is None:
        return explain_all(solver.solve(clock), say)
    components = solver.settled(clock, [start])
    verdict, stage = VERDICTS[components.verdict[start]], components.stage[start]
    if verdict == "unknown" or components.method[start] == SEARCH:
        reason = explain_searched(solver, start, verdict, say, clock)
        if stage:
            reason.component = np.flatnonzero(np.asarray(components.stage) == stage)
        return reason
    reason = Reason(verdict, "components", [say.verdict(start, verdict)])
    if components.method[start] == MATCHING:
        members, pairing = components.matched_around(start)
        reason.method, reason.component = "matching", np.sort(members)
        reason.paragraphs.append(
            f"The game is decided among {say.names(reason.component)}. Every move between them can be "
            "reversed, and every move out of them enters a losing start, so it loses and can be ignored."
        )
        return MatchedGame(pairing, say, np.asarray(members)).explain_start(components.local[start], reason)
    if components.reply[start]:
        reason.reply = components.reply[start] - 1
        reason.paragraphs.append(
            f"The mover replies {say.name(reason.reply)}, which is itself a winning start. That win never "
            f"needs {say.name(start)}, so it holds just as well after the token has been there."
        )
        return reason
    if verdict == "losing":
        reason.reply = start
    reason.paragraphs.append(ways_out(components, start, say) + staying(components, start))
    return reason


def ways_out(components: Components, start: int, say: Wording) -> str:
    network = components.network
    moves = sorted({move for move in network.graph.neighbours(start) if network.present[move]})
    if not moves:
        return "No move leads away from it."
    answers = say.answers(moves, lambda move: components.reply[move] - 1)
    return f"Every move away from it enters a losing start: {say.names(moves)}.{answers}"


def staying(components: Components, start: int) -> str:
    network = components.network
    if network.counters is None or not network.loops[start] or network.counters[start] == 1:
        return ""
    counter = network.counters[start]
    parity, last = ("odd", "whoever placed it") if counter % 2 else ("even", "the mover")
    return f" The token may stay, and its counter, {counter:,}, is {parity}, so {last} stays last."
