"""Play a word chain. Its letters are few, so each position is judged from the words that are left."""

from __future__ import annotations

from cornered.core.clock import Clock
from cornered.game.lexicon import Lexicon
from cornered.solvers.junctions import JunctionSolver
from cornered.solvers.strategy import Referee


class WordReferee(Referee):
    def __init__(self, lexicon: Lexicon, opening_verdicts: bytes | None) -> None:
        super().__init__()
        self._lexicon = lexicon
        self._opening_verdicts = opening_verdicts
        self._counts = list(lexicon.counts)
        self._used = bytearray(len(lexicon.word_class))
        self._solver: JunctionSolver | None = None  # for this position

    def _letter(self) -> int:
        return self._lexicon.ends[self._lexicon.word_class[self.line[-1]]][1]

    def legal(self) -> list[int]:
        words = self._lexicon.starting[self._letter()] if self.line else range(len(self._used))
        return [word for word in words if not self._used[word]]

    def is_legal(self, place: int) -> bool:
        first = self._lexicon.ends[self._lexicon.word_class[place]][0]
        return not self._used[place] and (not self.line or first == self._letter())

    def _change(self, word: int, used: int) -> None:
        self._counts[self._lexicon.word_class[word]] += self._used[word] - used
        self._used[word] = used
        self._solver = None

    def push(self, place: int) -> None:
        self._change(place, 1)
        self.line.append(place)

    def pop(self) -> None:
        self._change(self.line.pop(), 0)

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        if self._opening_verdicts is not None and not self.line:
            return [self._opening_verdicts[move] for move in moves]
        if self._solver is None or clock.workers == 1:
            self._solver = JunctionSolver(self._lexicon, self._counts)
        classes = [self._lexicon.word_class[move] for move in moves]
        self._solver.settle(clock, classes, until_win)
        return [self._solver.verdict[each] for each in classes]

    def lasting(self, moves: list[int]) -> int:
        # Letters are staged from the end of the game back, and those that needed a search have no stage.
        stage = (self._solver or JunctionSolver(self._lexicon, self._counts)).stage
        ends, word_class = self._lexicon.ends, self._lexicon.word_class
        return max(moves, key=lambda move: stage[ends[word_class[move]][1]] or len(stage) + 1)
