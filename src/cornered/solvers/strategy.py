"""How a solver follows a game in progress, and chooses moves in it."""

from __future__ import annotations

from abc import ABC, abstractmethod

from cornered.core.clock import Clock, Progress
from cornered.game.state import State
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING

NO_MOVE, UNKNOWN_MOVE = -1, -2


class Strategy(ABC):
    """Keeps what is known in step with `state`. Its caller checks each move with `state.is_legal` first."""

    def __init__(self, state: State) -> None:
        self.state, self.line = state, state.line

    def push(self, place: int) -> None:
        self.state.push(place)

    def pop(self) -> None:
        self.state.pop()

    @abstractmethod
    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        """A verdict on each of the legal `moves`. With `until_win`, one WINNING excuses the rest."""

    @abstractmethod
    def lasting(self, moves: list[int]) -> int:
        """The one of these losing moves that puts off the end longest, as far as is cheap to tell."""

    def outcome(self, budget: float | None, progress: Progress | None) -> int:
        """WINNING if the mover wins, LOSING if not, or UNKNOWN."""
        verdicts = self.judge(self.state.legal(), Clock(budget, progress), True)
        return WINNING if WINNING in verdicts else UNKNOWN if UNKNOWN in verdicts else LOSING

    def best(self, budget: float | None, progress: Progress | None) -> int:
        """A place, NO_MOVE or UNKNOWN_MOVE. One thread searches, so that timing cannot sway the choice."""
        moves = self.state.legal()
        verdicts = self.judge(moves, Clock(budget, progress, workers=1), True)
        if WINNING in verdicts:
            return moves[verdicts.index(WINNING)]
        if UNKNOWN in verdicts:
            return UNKNOWN_MOVE
        return self.lasting(moves) if moves else NO_MOVE
