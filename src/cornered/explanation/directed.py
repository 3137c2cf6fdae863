"""Explain a directed board by what settled it: components, a pairing within one, or a search."""

from __future__ import annotations

from typing import Any

import numpy as np

from cornered.boards.base import Board
from cornered.boards.network import NetworkBoard
from cornered.boards.position import Position
from cornered.boards.solution import Solution
from cornered.core.clock import Clock
from cornered.core.streams.printing import plural
from cornered.errors import UnsettledError
from cornered.explanation.paired import PairedGame
from cornered.explanation.result import Reason, whole_board
from cornered.explanation.wording import SHOWN, VERDICTS, Wording
from cornered.solvers.components.solver import ComponentSolver
from cornered.solvers.verdicts import MATCHING, SEARCH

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


def explain_components(solution: Solution[Any], say: Wording, theory: str = BACKWARDS) -> Reason:
    """The method is the last of the three steps that any start needed."""
    counts = {method: count for method in STEPS if (count := len(solution.settled_by(method)))}
    steps = " ".join(STEPS[method].format(plural(count, "start")) for method, count in counts.items())
    method = ["components", *counts][-1] if solution.complete else "unknown"
    return whole_board(solution, method, [say.summary(solution), f"{theory} {steps}".strip()])


def winning_reply(board: Board[Any], line: list[int], budget: float) -> int | None:
    """The mover's move after a line that the mover wins, if it can be found in time."""
    try:
        return board._naming.number(Position(board, map(board._naming.label, line)).best_move(budget))
    except UnsettledError:
        return None


def explain_start(board: NetworkBoard[Any], start: int, clock: Clock, say: Wording) -> Reason:
    solver = ComponentSolver(board._network, clock, [start])
    solver.settle(clock, [start])
    verdict, stage = VERDICTS[solver.verdict[start]], solver.stage[start]
    if verdict == "unknown" or solver.method[start] == SEARCH:
        reply = winning_reply(board, [start], clock.remaining()) if verdict == "losing" else None
        reason = say.searched(start, verdict, reply)
        if stage:
            reason.component = np.flatnonzero(np.asarray(solver.stage) == stage)
        return reason
    reason = Reason(verdict, "components", [say.verdict(start, verdict)])
    if solver.method[start] == MATCHING:
        members, pairing = solver.matched_around(start)
        reason.method, reason.component = "matching", np.sort(members)
        reason.paragraphs.append(
            f"The game is decided among {say.names(reason.component)}. Every move between them can be "
            "reversed, and every move out of them enters a losing start, so it loses and can be ignored."
        )
        return PairedGame(pairing, say, np.asarray(members)).explain_start(solver.local[start], reason)
    if solver.reply[start]:
        reason.reply = solver.reply[start] - 1
        reason.paragraphs.append(
            f"The mover replies {say.name(reason.reply)}, which is itself a winning start. That win never "
            f"needs {say.name(start)}, so it holds just as well after the token has been there."
        )
        return reason
    if verdict == "losing":
        reason.reply = start
    reason.paragraphs.append(ways_out(solver, start, say) + staying(solver, start))
    return reason


def ways_out(solver: ComponentSolver, start: int, say: Wording) -> str:
    network = solver.network
    moves = sorted({move for move in network.graph.neighbours(start) if network.present[move]})
    if not moves:
        return "No move leads away from it."
    answers = [(move, solver.reply[move] - 1) for move in moves[:SHOWN] if solver.reply[move]]
    return f"Every move away from it enters a losing start: {say.names(moves)}.{say.answers(answers)}"


def staying(solver: ComponentSolver, start: int) -> str:
    network = solver.network
    if network.counters is None or not network.loops[start] or network.counters[start] == 1:
        return ""
    counter = network.counters[start]
    parity, last = ("odd", "whoever placed it") if counter % 2 else ("even", "the mover")
    return f" The token may stay, and its counter, {counter:,}, is {parity}, so {last} stays last."
