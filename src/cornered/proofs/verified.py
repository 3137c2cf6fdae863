"""What a certificate was found to prove."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class Counts(NamedTuple):
    """The fields of `Verified`, which is a subclass so that an earlier pickle can give it a state."""

    winning: int
    losing: int
    uncovered: int
    drawn: int = 0


class Verified(Counts):
    """The numbers of starts that are proved to win, proved to lose, left out, and proved to draw."""

    def __setstate__(self, state: dict[str, int]) -> None:
        """Open a pickle of version 0.2.0, which held `drawn` apart from the tuple."""
        if state["drawn"]:
            self.__class__ = WithDrawsApart
            vars(self).update(state)


class WithDrawsApart(Verified):
    """A reopened `Verified`. A finished tuple cannot take in its draws, so each reading of it adds them."""

    drawn = 0  # This hides the tuple's field, so that the pickle's value shows.

    def _whole(self) -> Verified:
        return Verified(self.winning, self.losing, self.uncovered, self.drawn)

    def _replace(self, **counts: Any) -> Any:
        return self._whole()._replace(**counts)

    def __iter__(self) -> Iterator[int]:
        return iter(self._whole())

    def __getitem__(self, at: Any) -> Any:
        return self._whole()[at]

    def __eq__(self, other: object) -> bool:
        return self._whole() == other

    def __ne__(self, other: object) -> bool:
        return self._whole() != other

    def __hash__(self) -> int:
        return hash(self._whole())

    def __repr__(self) -> str:
        return repr(self._whole())

    def __reduce__(self) -> tuple[Any, ...]:
        return Verified, tuple(self)
