"""One request's work: its board, its game, and its budget."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from cornered.boards.position import Position
from cornered.core.clock import Clock
from cornered.errors import InputError
from cornered.web.cache import BoardCache, CachedBoard
from cornered.web.fields import Fields
from cornered.web.kinds import kind_of
from cornered.web.sources import Opened


class Job:
    def __init__(
        self, fields: Fields, cache: BoardCache, longest: float, check: Callable[[], object]
    ) -> None:
        """`check` raises when the work is no longer wanted."""
        self.fields, self._check = fields, check
        self._cache = cache
        self.board_id, self.cached = cache.find(fields.get("board", str, dict))
        self.board = self.cached.board
        self.span = self._read_span()
        self.in_play = self._in_play()
        self._clock = Clock(min(fields.get("budget", int, float, default=longest), longest))

    def _read_span(self) -> range | None:
        ends = self.fields.list_of("range", int, default=None)
        if ends is None:
            return None
        if not (len(ends) == 2 and 0 <= ends[0] <= ends[1] < len(self.board._exists)):
            raise InputError('"range" must be the first and last index of a part of a row')
        return range(ends[0], ends[1] + 1)

    def search(self) -> dict[str, Any]:
        """The arguments for a library call that may search. All of a job's searches share one budget."""
        return {"budget": self._clock.remaining(), "progress": lambda *_: self._check()}

    def _in_play(self) -> CachedBoard:
        """The board, or the part of it that is in range."""
        span = self.span
        if span is None:
            return self.cached
        within = kind_of(self.board).within
        return self._cache.keep(f"{self.board_id} {span}", lambda: Opened(within(self.board, span)))

    def game(self) -> AbstractContextManager[Position[Any]]:
        fields, cached = self.fields, self.in_play
        earlier = [name for name in map(str.strip, fields.list_of("used", str, default=[])) if name]
        after = fields.get("after", str, default="").strip()
        joining = kind_of(self.board).join(cached.board, after, earlier)
        return cached.game(joining, fields.list_of("moves", int, default=[]), self._check)
