"""What every board does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic

import cornered
from cornered.boards.solution import Solution
from cornered.core.clock import Clock, Progress
from cornered.core.places import Naming, Place, Places
from cornered.errors import InputError, UnsettledError
from cornered.solvers.verdicts import Verdicts

if TYPE_CHECKING:
    from cornered.boards.position import Position
    from cornered.solvers.strategy import Referee


def check_board(board: object) -> None:
    if not isinstance(board, Board):
        raise InputError(f"expected a Maze, Row, Graph or WordChain, not a {type(board).__name__}")


class Board(ABC, Generic[Place]):
    """Places, moves between them, and a counter on each place."""

    _naming: Naming[Place]
    kind: str  # "row", "maze", "graph" or "word chain"
    first_number = 0  # what the command line and pictures add to a row's places
    _exists: bytes  # a flag for each number that is a place
    _solution: Solution[Place] | None = None

    @abstractmethod
    def _solve(self, clock: Clock) -> Verdicts: ...

    @abstractmethod
    def referee(self) -> Referee:
        """A new game on the board's own numbers, for `Position` to drive."""

    def places(self) -> Places[Place]:
        return Places(self._naming, self._exists)

    def openings(self) -> Places[Place]:
        """Where the token may be placed: the places whose counter is not 0."""
        return self.places()

    def solve(self, budget: float | None = None, progress: Progress | None = None) -> Solution[Place]:
        """Settle every start that can be, searching for at most `budget` seconds."""
        solution = self._solution
        if solution is None:
            solution = Solution(self._naming, self._exists, self._solve(Clock(budget, progress)))
            if solution.complete:
                self._solution = solution
        return solution

    def winning_starts(self, budget: float | None = None, progress: Progress | None = None) -> Places[Place]:
        """Where the player who places the token wins. Raises UnsettledError if any start stays unknown."""
        solution = self.solve(budget, progress)
        if not solution.complete:
            unknown, total = len(solution.unknown), len(self.places())
            raise UnsettledError(f"the search left {unknown:,} of {total:,} starts unknown", solution)
        return solution.winning_starts

    def position(self) -> Position[Place]:
        """A new game. The token is not placed yet."""
        from cornered.boards.position import Position

        return Position(self)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return cornered.notebook_picture(self)
