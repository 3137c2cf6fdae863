"""The answer for every start of a board."""

from __future__ import annotations

from typing import Generic

from cornered.core.places import Naming, Place, Places
from cornered.errors import InputError
from cornered.game.verdicts import DRAWN, LOSING, UNKNOWN, WINNING
from cornered.proofs.steps import METHODS, Steps, both, flags_of


class Solution(Generic[Place]):
    """The `winning_starts`, `losing_starts` and `unknown` of a board, and whether it is `complete`."""

    def __init__(self, naming: Naming[Place], exists: bytes, steps: Steps) -> None:
        self._naming, self._exists, self._steps = naming, exists, steps
        self.complete = UNKNOWN not in steps.verdicts
        self.winning_starts = Places(naming, flags_of(steps.verdicts, WINNING))

    @classmethod
    def _of_some(cls, naming: Naming[Place], starts: list[int], steps: Steps) -> Solution[Place]:
        asked, verdicts = bytearray(len(steps.verdicts)), bytearray(len(steps.verdicts))
        for start in starts:
            asked[start], verdicts[start] = 1, steps.verdicts[start]
        return cls(naming, bytes(asked), Steps(bytes(verdicts), steps.methods, steps.lengths))

    @property
    def drawn_starts(self) -> Places[Place]:
        """Where neither player can force an end. There are none unless nothing is used up."""
        return Places(self._naming, flags_of(self._steps.verdicts, DRAWN))

    @property
    def losing_starts(self) -> Places[Place]:
        """They include the places that cannot be entered, because their counter is 0."""
        return Places(self._naming, both(flags_of(self._steps.verdicts, LOSING), self._exists))

    @property
    def unknown(self) -> Places[Place]:
        """The starts that the search did not settle within its budget."""
        return Places(self._naming, flags_of(self._steps.verdicts, UNKNOWN))

    def _number(self, place: Place) -> int:
        number = self._naming.number(place)
        if number < 0 or not self._exists[number]:
            raise InputError(f"{place!r} is not one of the starts that were solved")
        return number

    def length(self, place: Place) -> int | None:
        """Where nothing is used up: the moves after a start, when the winner hurries and the loser delays.

        None for a draw, and for a place that cannot be entered.
        """
        number, lengths = self._number(place), self._steps.lengths
        if lengths is None:
            raise InputError('the length of play is known only with spend="nothing"')
        return lengths[number] if lengths[number] >= 0 else None

    def method(self, place: Place) -> str:
        """What settled a start: "components", "matching", "kernels" or "search"; or else "unknown"."""
        number, methods = self._number(place), self._steps.methods
        return METHODS[methods if isinstance(methods, int) else methods[number]]

    def settled_by(self, method: str) -> Places[Place]:
        """The starts for which `method()` gives this name."""
        if method not in METHODS:
            raise InputError(f"{method!r} is not one of the methods {', '.join(METHODS)}")
        return Places(self._naming, self._steps.settled_by(METHODS.index(method), self._exists))

    def __repr__(self) -> str:
        drawn = f"{len(self.drawn_starts):,} drawn, " if self.drawn_starts else ""
        return (
            f"<Solution: {len(self.winning_starts):,} winning starts, {drawn}{len(self.unknown):,} unknown>"
        )
