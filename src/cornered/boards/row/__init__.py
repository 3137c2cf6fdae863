"""A row of counters, on which the token stays or moves right."""

from __future__ import annotations

from collections.abc import Iterable, Sized
from operator import index as as_index
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cornered.boards.base import Board
from cornered.core.clock import Clock
from cornered.core.counters import counter_array, whole_number
from cornered.core.limits import MAX_ROW_COUNTER, check_size
from cornered.core.memory import new_bytes
from cornered.core.naming import Integers
from cornered.core.places import Places
from cornered.errors import InputError
from cornered.solvers.row.chains import Chains
from cornered.solvers.row.ranges import answer_ranges, range_fault
from cornered.solvers.row.strategy import RowReferee
from cornered.solvers.verdicts import COMPONENTS, Verdicts


def row_counters(counters: Iterable[int] | ArrayLike) -> NDArray[np.int64]:
    if isinstance(counters, Sized):
        check_size(len(counters))
    array = counter_array(counters, MAX_ROW_COUNTER)
    if array.ndim != 1:
        raise InputError(f"a row's counters must be a flat sequence, not of shape {array.shape}")
    return array


def checked_range(start: Any, stop: Any, length: int) -> tuple[int, int]:
    try:
        start, stop = as_index(start), length if stop is None else as_index(stop)
    except TypeError:
        raise InputError(f"a range's ends must be whole numbers, not {start!r} and {stop!r}") from None
    if not 0 <= start < stop <= length:
        raise InputError(range_fault(start, stop, length))
    return start, stop


class Row(Board[int]):
    """From place i the token may enter any of i..i + reach. Linear to build, and constant time a query."""

    kind = "row"
    first_number = 1

    def __init__(self, counters: Iterable[int] | ArrayLike, reach: int = 1) -> None:
        self.counters = row_counters(counters)
        self.counters.flags.writeable = False
        self.reach = whole_number(reach, "the reach")
        self._naming = Integers(range(len(self.counters)))
        self._exists = b"\1" * len(self.counters)
        self._chains = Chains(self.counters.data, min(self.reach, len(self.counters)))

    def __len__(self) -> int:
        return len(self.counters)

    @overload
    def mover_wins(self, start: int, stop: int | None = None) -> bool: ...
    @overload
    def mover_wins(self, start: ArrayLike, stop: ArrayLike | None = None) -> NDArray[np.bool_]: ...
    def mover_wins(self, start: ArrayLike, stop: ArrayLike | None = None) -> bool | NDArray[np.bool_]:
        """Whether the mover wins once the token is placed on `start`, with play kept to [start, stop).

        Arrays of ends give an array of answers.
        """
        if not (hasattr(start, "__len__") or hasattr(stop, "__len__")):
            first, end = checked_range(start, stop, len(self))
            return self._chains.mover_wins(first, end - 1)
        ends = [np.asarray(end) for end in (start, len(self) if stop is None else stop)]
        if any(end.size and end.dtype.kind not in "iu" for end in ends):
            raise InputError("a range's ends must be whole numbers")
        try:
            starts, stops = np.broadcast_arrays(*(end.astype(np.int64, copy=False) for end in ends))
        except ValueError:
            raise InputError(f"there are {ends[0].size:,} starts, but {ends[1].size:,} stops") from None
        shape, starts, stops = starts.shape, starts.reshape(-1), stops.reshape(-1)
        answers = new_bytes(len(starts))
        failed = answer_ranges(self._chains, starts, stops, 0, answers)  # type: ignore[arg-type]
        if failed >= 0:
            raise InputError(f"query {failed}: {range_fault(starts[failed], stops[failed], len(self))}")
        return np.frombuffer(answers, np.bool_).reshape(shape)

    def chain(self, start: int, stop: int | None = None) -> Places[int]:
        """The winning starts when play is kept to [start, stop)."""
        start, stop = checked_range(start, stop, len(self))
        flags = bytes(self._chains.winning_starts(start, stop - 1))
        return Places(self._naming, bytes(start) + flags + bytes(len(self) - stop))

    def openings(self) -> Places[int]:
        return Places(self._naming, (self.counters > 0).tobytes())

    def _solve(self, clock: Clock) -> Verdicts:
        return Verdicts.from_flags(self._chains.winning_starts(0, len(self) - 1), COMPONENTS)

    def referee(self) -> RowReferee:
        return RowReferee(self.counters.data, self.openings().flags, self.winning_starts().flags, self.reach)

    def __reduce__(self) -> tuple[Any, ...]:
        return Row, (self.counters, self.reach)

    def __repr__(self) -> str:
        return f"<Row of {len(self):,} places, reach {self.reach:,}>"
