"""What a position says of its moves."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from cornered.core.places import Place


class SortedMoves(NamedTuple, Generic[Place]):
    winning: list[Place]
    losing: list[Place]
    unknown: list[Place]


class Judgement(SortedMoves[Place]):
    """The legal moves, by what they lead to for the mover: a tuple of `winning`, `losing` and `unknown`.

    The unknown come in the order of the search's estimates. Where nothing is used up, there are also `drawn`.
    """

    drawn: Sequence[Place] = ()

    @property
    def likeliest(self) -> Place | None:
        """A winning move; or else the likeliest of those not known to lose; or else any."""
        return next(iter(self.winning or self.unknown or self.drawn or self.losing), None)


class Mistake(NamedTuple, Generic[Place]):
    """A move that threw a win or a draw away. `ply` is its index in `Position.moves`."""

    ply: int
    move: Place
    better: Place


class Advice(NamedTuple, Generic[Place]):
    """What to play now. `best` is None when the game is over, and only a guess if `outcome` is "unknown"."""

    best: Place | None
    outcome: str  # for the mover: "win", "loss", "draw" or "unknown"
    moves: Judgement[Place]
