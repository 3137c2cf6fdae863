"""Play on a row. Places right of the token are untouched, so their verdicts never change."""

from __future__ import annotations

from collections import Counter

from cornered.core.clock import Clock, Progress
from cornered.core.memory import Longs
from cornered.game.verdicts import LOSING, WINNING
from cornered.solvers.strategy import NO_MOVE, Referee


class RowReferee(Referee):
    def __init__(self, counters: Longs, present: bytes, winning: bytes, reach: int) -> None:
        super().__init__()
        self._counters, self._present, self._winning, self._reach = counters, present, winning, reach
        self._spent: Counter[int] = Counter()

    def _ahead(self) -> tuple[int, int]:
        """The range of the places in reach, apart from the token's own."""
        size = len(self._counters)
        return (self.line[-1] + 1, min(self.line[-1] + 1 + self._reach, size)) if self.line else (0, size)

    def _stays(self) -> int:
        """How often the token can yet stay where it is."""
        return self._counters[self.line[-1]] - self._spent[self.line[-1]] if self.line else 0

    def legal(self) -> list[int]:
        ahead = [place for place in range(*self._ahead()) if self._present[place]]
        return [self.line[-1], *ahead] if self._stays() else ahead

    def is_legal(self, place: int) -> bool:
        if self.line and place == self.line[-1]:
            return self._stays() > 0
        return place in range(*self._ahead()) and self._present[place] == 1

    def push(self, place: int) -> None:
        self._spent[place] += 1
        self.line.append(place)

    def pop(self) -> None:
        self._spent[self.line.pop()] -= 1

    def _winning_move(self) -> int:
        ahead = self._winning.find(1, *self._ahead())
        return self.line[-1] if ahead < 0 and self._stays() % 2 else ahead

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        token, winner = self.line[-1] if self.line else -1, self._winning_move()
        return [
            WINNING if move == winner or (move != token and self._winning[move]) else LOSING for move in moves
        ]

    def outcome(self, budget: float | None, progress: Progress | None) -> int:
        return WINNING if self._winning_move() >= 0 else LOSING

    def best(self, budget: float | None, progress: Progress | None) -> int:
        move = self._winning_move()
        if move != NO_MOVE:
            return move
        return self.line[-1] if self._stays() else self._present.find(1, *self._ahead())

    def lasting(self, moves: list[int]) -> int:
        return moves[0]  # The shortest step gives up the least of the row.
