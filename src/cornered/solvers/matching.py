"""Play on a reversible board. The matching stays maximum, so the winner's reply is always to hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cornered.core.clock import Clock, Progress
from cornered.game.verdicts import LOSING, WINNING
from cornered.solvers.strategy import NO_MOVE
from cornered.solvers.walking import OPENINGS, ArenaReferee

if TYPE_CHECKING:
    from cornered.matching.matcher import Matcher


class PairedReferee(ArenaReferee):
    def __init__(self, solved: Matcher) -> None:
        super().__init__(solved.network)
        self._solved = solved
        self._matcher = solved.copy()
        self._opening = solved.first_short()
        self._won: list[bool] = []  # whether each move of the line was a winning one

    def _mover_wins(self) -> bool:
        return not self._won[-1] if self._won else self._opening >= 0

    def push(self, place: int) -> None:
        self._won.append(self._matcher.take(place, not self._mover_wins()))
        self.left[place] -= 1
        self.line.append(place)

    def pop(self) -> None:
        self._matcher.give_back(self.line[-1], self._won.pop())
        super().pop()

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        if not self._mover_wins():
            return [LOSING] * len(moves)
        if self.line and len(moves) == 1:
            return [WINNING]
        spare = (self._matcher if self.line else self._solved).spare()
        return [WINNING if spare[move] else LOSING for move in moves]

    def outcome(self, budget: float | None, progress: Progress | None) -> int:
        return WINNING if self._mover_wins() else LOSING

    def best(self, budget: float | None, progress: Progress | None) -> int:
        if not self._mover_wins():
            moves = self.legal()
            return self.lasting(moves) if moves else NO_MOVE
        if not self.line:
            return self._opening
        for move in self.walker.moves(self.line[-1]):
            if self._matcher.is_short(move):
                return move
        return super().best(budget, progress)  # Only after an undo can the spare move be a matched one.

    def lasting(self, moves: list[int]) -> int:
        return self.walker.longest_lasting(moves[:OPENINGS], self._matcher.mate, 0)
