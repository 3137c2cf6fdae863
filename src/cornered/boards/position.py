"""A game in progress on any board."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

import cornered
from cornered.boards.base import Board, check_board
from cornered.core.clock import Clock, Progress
from cornered.core.places import Place
from cornered.errors import IllegalMoveError, UnsettledError
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING
from cornered.solvers.strategy import NO_MOVE, UNKNOWN_MOVE, Strategy


class Judgement(NamedTuple, Generic[Place]):
    """The legal moves, by what they lead to for the mover."""

    winning: list[Place]
    losing: list[Place]
    unknown: list[Place]

    @property
    def likeliest(self) -> Place | None:
        """A winning move; or else one not known to lose; or else any."""
        return next(iter(self.winning or self.unknown or self.losing), None)


class Mistake(NamedTuple, Generic[Place]):
    """A move that threw a win away. `ply` is its index in `Position.moves`."""

    ply: int
    move: Place
    better: Place


class Position(Generic[Place]):
    """A game on a board, after `moves`. Placing the token is the first. It belongs to one thread.

    Where a search is needed it runs for at most `budget` seconds, and UnsettledError says if that was not
    enough.
    """

    def __init__(self, board: Board[Place], moves: Iterable[Place] = ()) -> None:
        check_board(board)
        self.board = board
        self._naming = board._naming
        self._line: list[int] = []
        self._live: Strategy | None = board._solver.strategy()
        for move in moves:
            self.push(move)

    def _replay(self) -> Strategy:
        # Ctrl-C in the middle of a move leaves the strategy half updated, so it is dropped.
        strategy = self.board._solver.strategy()
        for number in self._line:
            strategy.push(number)
        self._live = strategy
        return strategy

    @property
    def moves(self) -> list[Place]:
        """The moves so far."""
        return [self._naming.label(number) for number in self._line]

    @property
    def token(self) -> Place | None:
        """Where the token is, or None before it is placed."""
        return self._naming.label(self._line[-1]) if self._line else None

    def push(self, place: Place) -> None:
        """Make a move, or raise IllegalMoveError and change nothing."""
        strategy = self._live or self._replay()
        number = self._naming.number(place)
        if number < 0 or not strategy.state.is_legal(number):
            raise IllegalMoveError(self._refusal(place))
        self._live = None
        strategy.push(number)
        self._line.append(number)
        self._live = strategy

    def _refusal(self, place: Place) -> str:
        if place not in self.board.places():
            return f"{place!r} is not a place of this board"
        if not self._line:
            return f"{place!r} cannot be entered: its counter is 0"
        return f"{place!r} is not a legal move from {self.token!r}"

    def pop(self) -> Place:
        """Take back the last move, and return it."""
        if not self._line:
            raise IllegalMoveError("there is no move to take back")
        strategy = self._live or self._replay()
        self._live = None
        strategy.pop()
        number = self._line.pop()
        self._live = strategy
        return self._naming.label(number)

    def legal_moves(self) -> list[Place]:
        """The mover's moves, in the order of the places."""
        return list(map(self._naming.label, (self._live or self._replay()).state.legal()))

    def is_over(self) -> bool:
        """Whether the mover has no move, and so has lost."""
        return not ((self._live or self._replay()).state.legal() if self._line else self.board.openings())

    def judge_moves(self, budget: float | None = None, progress: Progress | None = None) -> Judgement[Place]:
        """Sort the legal moves into winning, losing and unknown."""
        strategy = self._live or self._replay()
        moves = strategy.state.legal()
        groups: dict[int, list[Place]] = {WINNING: [], LOSING: [], UNKNOWN: []}
        for move, verdict in zip(moves, strategy.judge(moves, Clock(budget, progress), False), strict=True):
            groups[verdict].append(self._naming.label(move))
        return Judgement(*groups.values())

    def winning_moves(self, budget: float | None = None, progress: Progress | None = None) -> list[Place]:
        """Every move that keeps a win."""
        judgement = self.judge_moves(budget, progress)
        if judgement.unknown:
            raise UnsettledError(f"the search left {len(judgement.unknown):,} moves unknown", judgement)
        return judgement.winning

    def _undecided(self) -> UnsettledError:
        return UnsettledError("the search did not settle this position", self.judge_moves(budget=0))

    def mover_wins(self, budget: float | None = None, progress: Progress | None = None) -> bool:
        """Whether the player whose turn it is wins against any defence."""
        outcome = (self._live or self._replay()).outcome(budget, progress)
        if outcome == UNKNOWN:
            raise self._undecided()
        return outcome == WINNING

    def best_move(self, budget: float | None = None, progress: Progress | None = None) -> Place | None:
        """A winning move; in a lost position, one that lasts; None when the game is over."""
        move = (self._live or self._replay()).best(budget, progress)
        if move == UNKNOWN_MOVE:
            raise self._undecided()
        return None if move == NO_MOVE else self._naming.label(move)

    def review(self, budget: float | None = None, progress: Progress | None = None) -> list[Mistake[Place]]:
        """Each move so far that threw a win away, with one that kept it. One budget covers them all."""
        clock = Clock(budget)
        replay = Position(self.board)
        mistakes = []
        was_won = replay.mover_wins(clock.remaining(), progress)
        for ply, move in enumerate(self.moves):
            replay.push(move)
            is_won = replay.mover_wins(clock.remaining(), progress)
            if was_won and is_won:
                replay.pop()
                better = replay.best_move(clock.remaining(), progress)
                assert better is not None
                mistakes.append(Mistake(ply, move, better))
                replay.push(move)
            was_won = is_won
        return mistakes

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.board, self.moves)

    def __repr__(self) -> str:
        return f"<Position on {self.board!r} after {len(self._line):,} moves>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return cornered.notebook_picture(self)
