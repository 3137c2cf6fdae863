"""The answer for every start of a board."""

from __future__ import annotations

from typing import Generic

from cornered.core.places import Naming, Place, Places
from cornered.errors import InputError
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING
from cornered.proofs.steps import METHODS, Steps, both, flags_of


class Solution(Generic[Place]):
    """The `winning_starts`, `losing_starts` and `unknown` of a board, and whether it is `complete`."""

    def __init__(self, naming: Naming[Place], exists: bytes, steps: Steps) -> None:
        self._naming, self._exists, self._steps = naming, exists, steps
        self.complete = UNKNOWN not in steps.verdicts
        self.winning_starts = Places(naming, flags_of(steps.verdicts, WINNING))

    @property
    def losing_starts(self) -> Places[Place]:
        """They include the places that cannot be entered, because their counter is 0."""
        return Places(self._naming, both(flags_of(self._steps.verdicts, LOSING), self._exists))

    @property
    def unknown(self) -> Places[Place]:
        """The starts that the search did not settle within its budget."""
        return Places(self._naming, flags_of(self._steps.verdicts, UNKNOWN))

    def method(self, place: Place) -> str:
        """What settled a start: "components", "matching" or "search"; or else "unknown"."""
        number, methods = self._naming.number(place), self._steps.methods
        if number < 0 or not self._exists[number]:
            raise InputError(f"{place!r} is not a place of this board")
        return METHODS[methods if isinstance(methods, int) else methods[number]]

    def settled_by(self, method: str) -> Places[Place]:
        """The starts for which `method()` gives this name."""
        if method not in METHODS:
            raise InputError(f"{method!r} is not one of the methods {', '.join(METHODS)}")
        return Places(self._naming, self._steps.settled_by(METHODS.index(method), self._exists))

    def __repr__(self) -> str:
        return f"<Solution: {len(self.winning_starts):,} winning starts, {len(self.unknown):,} unknown>"
