"""Explain a game on its junctions: a word chain's letters, or the places under another rule."""

from __future__ import annotations

from cornered.core.clock import Clock
from cornered.core.streams.printing import plural, printable
from cornered.explanation.components import explain_all
from cornered.explanation.result import Reason
from cornered.explanation.searches import explain_searched
from cornered.explanation.wording import SHOWN, Wording, listing
from cornered.game.linked import LinkedGame
from cornered.game.model import Game
from cornered.game.verdicts import UNKNOWN
from cornered.proofs.steps import VERDICTS, Steps
from cornered.solvers.junctions.solver import JunctionSolver

ON_LETTERS = (
    "Words with the same first and last letters are interchangeable, so the game is played on letters. Work "
    "backwards from where the words run out: a word that leaves no reply wins, a word that allows a winning "
    "reply loses, and so on."
)
ON_PLACES = (
    "Work backwards from where play must end. A move wins if it leaves the opponent only losing moves, and "
    "loses if it allows a winning one."
)


def explain_whole(solver: JunctionSolver, steps: Steps, say: Wording) -> Reason:
    game, rule = solver.game, solver.game.rule.preface
    if not isinstance(game, LinkedGame):
        return explain_all(steps, say, rule + ON_PLACES)
    reason = explain_all(steps, say, rule + ON_PLACES if rule else ON_LETTERS)
    start = game.listing.offers.start_array
    if dead := [game.junctions[at] for at in sorted(set(game.lasts)) if start[at] == start[at + 1]]:
        letters = listing([printable(str(letter)) for letter in dead[:SHOWN]], len(dead))
        reason.paragraphs.append(f"The words run out at {letters}, which no word begins with.")
    return reason


def choices(game: Game, start: int, moves: list[int], say: Wording) -> str:
    if not isinstance(game, LinkedGame):
        return f"The mover may go to {say.names(moves)}." if moves else "The mover has no move from there."
    ending = f"It ends in {printable(str(game.junctions[game.lasts[start]]))}, "
    if not moves:
        return f"{ending}and no other word begins with that, so the mover has no reply."
    verb = "begins" if game.follows is None else "allows"
    return f"{ending}which {verb} {plural(len(moves), 'other word')}: {say.names(moves)}."


def explain(solver: JunctionSolver, start: int | None, say: Wording, clock: Clock) -> Reason:
    game, steps = solver.game, solver.solve(clock, None if start is None else [start])
    if start is None:
        return explain_whole(solver, steps, say)
    verdict = VERDICTS[steps.verdicts[start]]
    if solver.analysed[start] == UNKNOWN:
        return explain_searched(solver, start, verdict, say, clock)
    strategy = solver.strategy()
    strategy.push(start)
    moves = strategy.state.legal()
    best = strategy.best(clock.remaining(), None) if verdict == "losing" else -1
    why = game.rule.preface + choices(game, start, moves, say)
    if moves:
        noun = "words" if isinstance(game, LinkedGame) else "moves"
        why += f" Working backwards from where the {noun} run out shows that "
        if verdict == "winning":
            why += f"every reply loses.{say.answers(moves, strategy.reply_to)}"
        else:
            why += f"{'one of them' if best < 0 else say.name(best)} wins for the mover."
    return Reason(verdict, "components", [say.verdict(start, verdict), why], None if best < 0 else best)
