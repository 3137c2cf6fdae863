"""A row whose counters change between queries."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index as as_index
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cornered.boards.row import Row, checked_range, row_counters
from cornered.core.counters import whole_number
from cornered.core.limits import MAX_ROW_COUNTER
from cornered.errors import InputError
from cornered.game.rule import checked_rule
from cornered.solvers.row.counter_tree import CounterTree
from cornered.solvers.row.parity_tree import ParityTree


class ChangingRow:
    """The game of `Row`. A change is O(log n), and one that fails changes nothing.

    With `misere`, who cannot move wins, and a query is linear if its range holds a counter of 0.
    """

    def __init__(self, counters: Iterable[int] | ArrayLike, reach: int = 1, *, misere: bool = False) -> None:
        self.misere = checked_rule("places", misere).misere
        values = row_counters(counters)
        self.reach = whole_number(reach, "the reach")
        self._length = len(values)
        self._parities = ParityTree(values.data, self.reach)
        self._counters = CounterTree(values.data)

    def __len__(self) -> int:
        return self._length

    def _place(self, place: int) -> int:
        if not -self._length <= as_index(place) < self._length:
            raise IndexError(f"{place} is not one of the row's {self._length:,} places")
        return as_index(place) % self._length

    def __getitem__(self, place: int) -> int:
        place = self._place(place)
        return self._counters.extremes(place, place + 1)[0]

    def __setitem__(self, place: int, counter: int) -> None:
        self.set(place, counter)

    def set(self, place: int, counter: int) -> None:
        """Write one counter."""
        place = self._place(place)
        self.add(place, place + 1, whole_number(counter, "the counter", MAX_ROW_COUNTER) - self[place])

    def add(self, start: int, stop: int, amount: int) -> None:
        """Add to each counter of [start, stop). The amount may be negative, but no counter may become so."""
        start, stop = checked_range(start, stop, self._length)
        try:
            amount = as_index(amount)
        except TypeError:
            raise InputError(f"the amount must be a whole number, not {amount!r}") from None
        least, most = self._counters.extremes(start, stop)
        if least + amount < 0 or most + amount > MAX_ROW_COUNTER:
            reached = amount + (least if amount < 0 else most)
            raise InputError(f"a counter would become {reached}, outside 0 to {MAX_ROW_COUNTER:,}")
        self._counters.add(start, stop, amount, self._parities)

    def mover_wins(self, start: int, stop: int | None = None) -> bool:
        """Whether the mover wins once the token is placed on `start`, with play kept to [start, stop)."""
        start, stop = checked_range(start, stop, self._length)
        if not self.misere:
            return self._parities.mover_wins(start, stop)
        if not self[start]:
            return True
        # Play is as usual but for the dead end, which wins when it is even, and then rules out all in reach.
        end = self._dead_end(start, stop)
        is_odd = self[end] % 2 == 1
        stop = end if is_odd else end - self.reach
        return self._parities.mover_wins(start, stop) if start < stop else is_odd or start < end

    def _dead_end(self, start: int, stop: int) -> int:
        """The first place from `start` on that has no open place in reach. The token cannot pass it."""
        if not self.reach or self._counters.extremes(start, stop)[0]:
            return stop - 1 if self.reach else start
        places = start + np.flatnonzero(self.counters[start:stop])
        return int(np.append(places[:-1][np.diff(places) > min(self.reach, self._length)], places[-1])[0])

    @property
    def counters(self) -> NDArray[np.int64]:
        """A copy of the counters as they stand."""
        return np.cumsum(self._counters.rise_array[: self._length], dtype=np.int64)

    def frozen(self) -> Row:
        """The row as it stands, to solve whole, play or draw."""
        return Row(self.counters, self.reach, misere=self.misere)

    def __reduce__(self) -> tuple[Any, ...]:
        return ChangingRow, (self.counters, self.reach), {"misere": self.misere}

    def __repr__(self) -> str:
        return f"<ChangingRow of {self._length:,} places, reach {self.reach:,}>"
