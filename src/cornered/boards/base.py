"""What every board does, and the table of its kinds. A kind overrides the private hooks of `Board`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic

import cornered
from cornered.boards.solution import Solution
from cornered.core.clock import Clock, Progress
from cornered.core.places import Naming, Place, Places
from cornered.errors import InputError, UnsettledError
from cornered.game.families import family_of
from cornered.game.model import Game

if TYPE_CHECKING:
    from cornered.boards.fields import Fields
    from cornered.boards.position import Position
    from cornered.draw.pictures import Body
    from cornered.draw.scene import Scene
    from cornered.draw.text import TextView
    from cornered.explanation.result import Reason
    from cornered.explanation.wording import Wording
    from cornered.solvers.solver import Solver

# The folder of each kind, until it is loaded. Defining a class with a `kind` enters that class here.
KINDS: dict[str, str | type[Board[Any]]] = {
    "maze": "maze",
    "row": "row",
    "graph": "graph",
    "word chain": "words",
}


def kind_named(kind: str) -> type[Board[Any]]:
    if kind not in KINDS:
        raise InputError(f"{kind!r} is not a kind of board: choose {', '.join(KINDS)}")
    if isinstance(KINDS[kind], str):
        import_module(f"cornered.boards.{KINDS[kind]}")
    return KINDS[kind]  # type: ignore[return-value]


def check_board(board: object) -> None:
    if not isinstance(board, Board):
        raise InputError(f"expected a Maze, Row, Graph or WordChain, not a {type(board).__name__}")


class Board(ABC, Generic[Place]):
    """Places, moves between them, and a counter on each place: a Maze, Row, Graph or WordChain.

    A board never changes. It is safe to share between threads, remembers its solution, and pickles.
    """

    kind: str
    _game: Game
    _naming: Naming[Place]
    _exists: bytes  # a flag for each number that is a place
    _noun = "place"
    _text_format: str | None = None  # the format that a ".txt" file is saved in
    _solution: Solution[Place] | None = None
    _made_solver: Solver | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @abstractmethod
    def _fields(self) -> Fields:
        """What is saved of the board, as JSON values."""

    @classmethod
    @abstractmethod
    def _from_fields(cls, fields: Fields) -> Board[Place]: ...

    @abstractmethod
    def _identity(self) -> Sequence[object]:
        """The parts of a certificate's fingerprint."""

    @abstractmethod
    def _arrange(self, scene: Scene) -> Body:
        """Say where in a picture each place lies."""

    def _text_view(self) -> TextView:
        from cornered.draw.text import TextView

        return TextView(self)

    def _wording(self) -> Wording:
        from cornered.explanation.wording import Wording

        return Wording(self._naming, self._exists, self._noun)

    def _reason(self, start: int | None, stop: int | None, clock: Clock) -> Reason:
        if stop is not None:
            raise InputError(f"only a row has ranges, and this is a {self.kind}")
        if start is not None and not self._game.openings()[start]:
            return self._wording().unusable(start)
        explainer = import_module(f"cornered.explanation.{family_of(self._game)}")
        return explainer.explain(self._solver, start, self._wording(), clock)  # type: ignore[no-any-return]

    @property
    def _solver(self) -> Solver:
        if self._made_solver is None:
            from cornered.solvers.solver import solver_for  # Checking a certificate loads no solver.

            self._made_solver = solver_for(self._game)
        return self._made_solver

    def _number(self, place: object) -> int:
        if place not in self.places():
            raise InputError(f"{place!r} is not a place of this board")
        return self._naming.number(place)

    def places(self) -> Places[Place]:
        """Every place, in order."""
        return Places(self._naming, self._exists)

    def openings(self) -> Places[Place]:
        """Where the token may be placed: the places whose counter is not 0."""
        return Places(self._naming, self._game.openings())

    def solve(self, budget: float | None = None, progress: Progress | None = None) -> Solution[Place]:
        """Settle every start that can be, searching for at most `budget` seconds.

        `progress(settled, total)` is called about ten times a second. An exception from it ends the search.
        """
        solution = self._solution
        if solution is None:
            solution = Solution(self._naming, self._exists, self._solver.solve(Clock(budget, progress)))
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
