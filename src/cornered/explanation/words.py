"""Explain a word chain on its letters."""

from __future__ import annotations

from cornered.boards.solution import Solution
from cornered.boards.words import WordChain
from cornered.core.clock import Clock
from cornered.core.streams.printing import plural, printable
from cornered.explanation.directed import explain_components, winning_reply
from cornered.explanation.result import Reason
from cornered.explanation.wording import SHOWN, VERDICTS, Wording, listing
from cornered.game.verdicts import UNKNOWN
from cornered.solvers.junctions import JunctionSolver

ON_LETTERS = (
    "Words with the same first and last letters are interchangeable, so the game is played on letters. Work "
    "backwards from where the words run out: a word that leaves no reply wins, a word that allows a winning "
    "reply loses, and so on."
)


def explain_words(board: WordChain, solution: Solution[str], say: Wording) -> Reason:
    lexicon = board.lexicon
    reason = explain_components(solution, say, ON_LETTERS)
    dead = [index for index, words in enumerate(lexicon.starting) if not words]
    if dead:
        letters = listing([printable(str(lexicon.letters[index])) for index in dead[:SHOWN]], len(dead))
        reason.paragraphs.append(f"The words run out at {letters}, which no word begins with.")
    return reason


def explain_word(board: WordChain, start: int, clock: Clock, say: Wording) -> Reason:
    lexicon = board.lexicon
    word_class = lexicon.word_class[start]
    solver = JunctionSolver(lexicon, lexicon.counts)
    is_searched = solver.verdict[word_class] == UNKNOWN
    solver.settle(clock, [word_class])
    verdict = VERDICTS[solver.verdict[word_class]]
    reply = winning_reply(board, [start], clock.remaining()) if verdict == "losing" else None
    if is_searched:
        return say.searched(start, verdict, reply)
    last = lexicon.ends[word_class][1]
    moves = [word for word in lexicon.starting[last] if word != start]
    why = f"It ends in {printable(str(lexicon.letters[last]))}, "
    if not moves:
        why += "and no other word begins with that, so the mover has no reply."
    else:
        why += f"which begins {plural(len(moves), 'other word')}: {say.names(moves)}. "
        why += "Working backwards from where the words run out shows that "
        if verdict == "winning":
            answers = [(move, winning_reply(board, [start, move], 0)) for move in moves[:SHOWN]]
            known = [(move, answer) for move, answer in answers if answer is not None]
            why += f"every reply loses.{say.answers(known)}"
        else:
            why += f"{'one of them' if reply is None else say.name(reply)} wins for the mover."
    return Reason(verdict, "components", [say.verdict(start, verdict), why], reply)
