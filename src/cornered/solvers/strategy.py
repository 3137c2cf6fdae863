"""What every referee does."""

from __future__ import annotations

from abc import ABC, abstractmethod

from cornered.core.clock import Clock, Progress
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING

NO_MOVE = -1
UNDECIDED = -2


class Referee(ABC):
    """Follows one game. Its caller checks each move with `is_legal` first."""

    def __init__(self) -> None:
        self.line: list[int] = []  # the places entered so far

    @abstractmethod
    def legal(self) -> list[int]: ...

    @abstractmethod
    def is_legal(self, place: int) -> bool: ...

    @abstractmethod
    def push(self, place: int) -> None: ...

    @abstractmethod
    def pop(self) -> None: ...

    @abstractmethod
    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        """A verdict on each of the legal `moves`. With `until_win`, one WINNING excuses the rest."""

    @abstractmethod
    def lasting(self, moves: list[int]) -> int:
        """The one of these losing moves that puts off the end longest, as far as is cheap to tell."""

    def outcome(self, budget: float | None, progress: Progress | None) -> int:
        """WINNING if the mover wins, LOSING if not, or UNKNOWN."""
        verdicts = self.judge(self.legal(), Clock(budget, progress), True)
        return WINNING if WINNING in verdicts else UNKNOWN if UNKNOWN in verdicts else LOSING

    def best(self, budget: float | None, progress: Progress | None) -> int:
        """A place, NO_MOVE or UNDECIDED. One thread searches, so that the choice cannot depend on timing."""
        moves = self.legal()
        verdicts = self.judge(moves, Clock(budget, progress, workers=1), True)
        if WINNING in verdicts:
            return moves[verdicts.index(WINNING)]
        if UNKNOWN in verdicts:
            return UNDECIDED
        return self.lasting(moves) if moves else NO_MOVE
