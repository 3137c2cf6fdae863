"""Explain a word chain on its letters."""

from __future__ import annotations

from cornered.core.clock import Clock
from cornered.core.streams.printing import plural, printable
from cornered.explanation.components import explain_all
from cornered.explanation.result import Reason
from cornered.explanation.wording import SHOWN, Wording, listing
from cornered.proofs.steps import COMPONENTS, VERDICTS
from cornered.solvers.junctions import JunctionSolver

ON_LETTERS = (
    "Words with the same first and last letters are interchangeable, so the game is played on letters. Work "
    "backwards from where the words run out: a word that leaves no reply wins, a word that allows a winning "
    "reply loses, and so on."
)


def explain(solver: JunctionSolver, start: int | None, say: Wording, clock: Clock) -> Reason:
    game, steps = solver.game, solver.solve(clock, None if start is None else [start])
    if start is None:
        reason = explain_all(steps, say, ON_LETTERS)
        firsts = {first for first, _ in game.ends}
        if dead := [letter for index, letter in enumerate(game.junctions) if index not in firsts]:
            letters = listing([printable(str(letter)) for letter in dead[:SHOWN]], len(dead))
            reason.paragraphs.append(f"The words run out at {letters}, which no word begins with.")
        return reason
    verdict = VERDICTS[steps.verdicts[start]]
    reply = solver.winning_reply([start], clock.remaining()) if verdict == "losing" else None
    if not steps.settled_by(COMPONENTS, say.exists)[start]:
        return say.searched(start, verdict, reply)
    state, last = game.state(), game.ends[game.class_of[start]][1]
    state.push(start)
    moves = state.legal()
    why = f"It ends in {printable(str(game.junctions[last]))}, "
    if not moves:
        why += "and no other word begins with that, so the mover has no reply."
    else:
        why += f"which begins {plural(len(moves), 'other word')}: {say.names(moves)}. "
        why += "Working backwards from where the words run out shows that "
        if verdict == "winning":
            answers = [(move, solver.winning_reply([start, move], 0)) for move in moves[:SHOWN]]
            known = [(move, answer) for move, answer in answers if answer is not None]
            why += f"every reply loses.{say.answers(known)}"
        else:
            why += f"{'one of them' if reply is None else say.name(reply)} wins for the mover."
    return Reason(verdict, "components", [say.verdict(start, verdict), why], reply)
