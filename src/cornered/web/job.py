"""One request's work: its board, its fields, and what may end it early."""

from __future__ import annotations

from contextlib import AbstractContextManager
from threading import Event
from typing import Any

import numpy as np

from cornered.boards.position import Position
from cornered.boards.row import Row
from cornered.core.clock import Clock
from cornered.errors import InputError
from cornered.web.fields import Fields
from cornered.web.shelf import Shelf, Table


class ClientLeftError(Exception):
    """Nobody waits for the answer any more."""


class Job:
    def __init__(self, fields: Fields, shelf: Shelf, longest: float, client_left: Event) -> None:
        self.fields = fields
        self._shelf = shelf
        self._client_left = client_left
        self.board_id, self.table = shelf.find(fields.get("board", str, dict))
        self.board = self.table.board
        self.span = self._read_span()
        self._clock = Clock(min(fields.get("budget", int, float, default=longest), longest))

    def _read_span(self) -> range | None:
        ends = self.fields.list_of("range", int, default=None)
        if ends is None:
            return None
        if not (isinstance(self.board, Row) and len(ends) == 2 and 0 <= ends[0] <= ends[1] < len(self.board)):
            raise InputError('"range" must be the first and last index of a part of a row')
        return range(ends[0], ends[1] + 1)

    def check(self, *_progress: int) -> None:
        if self._client_left.is_set():
            raise ClientLeftError

    def search(self) -> dict[str, Any]:
        """The arguments for a library call that may search. All of a job's searches share one budget."""
        return {"budget": self._clock.remaining(), "progress": self.check}

    def playing_table(self) -> Table:
        """Play keeps to a row's range when the counters outside it are 0."""
        row, span = self.board, self.span
        if span is None or not isinstance(row, Row):
            return self.table
        counters = np.pad(row.counters[span.start : span.stop], (span.start, len(row) - span.stop))
        return self._shelf.keep(f"{self.board_id} {span}", lambda: Table(Row(counters, row.reach), []))

    def game(self) -> AbstractContextManager[Position[Any]]:
        return self.playing_table().game(self.fields.list_of("moves", int, default=[]), self.check)
