"""The boards that were used lately, and their games, so that a move costs no new solve."""

from __future__ import annotations

import json
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from threading import Lock
from typing import Any

from cornered.boards.base import Board
from cornered.boards.graph import Graph
from cornered.boards.position import Position
from cornered.errors import IllegalMoveError
from cornered.web.fields import Fields
from cornered.web.indices import index_count, index_of, place_at
from cornered.web.sources import read_source

MOST_BOARDS, MOST_PLACES = 64, 8_000_000


class ForgottenError(LookupError):
    """The id is of no board on the shelf."""


class Table:
    """A board, and the game that was last played on it."""

    def __init__(self, board: Board[Any], saved_moves: list[Any]) -> None:
        self.board = board
        self.saved_moves = [index_of(board, move) for move in saved_moves]
        self.weight = index_count(board) + (len(board._edge_numbers()) if isinstance(board, Graph) else 0)
        self._idle: deque[tuple[Position[Any], list[int]]] = deque(maxlen=1)

    @contextmanager
    def game(self, moves: list[int], check: Callable[[], object]) -> Iterator[Position[Any]]:
        """Lend a position after these moves, to be left as it is. No two threads get the same one."""
        try:
            position, played = self._idle.pop()
        except IndexError:
            position, played = self.board.position(), []
        try:
            self._follow(position, played, moves, check)
            yield position
        finally:
            self._idle.append((position, played))

    def _follow(
        self, position: Position[Any], played: list[int], moves: list[int], check: Callable[[], object]
    ) -> None:
        forks = (ply for ply, (old, new) in enumerate(zip(played, moves, strict=False)) if old != new)
        shared = next(forks, min(len(played), len(moves)))
        while len(played) > shared:
            position.pop()
            played.pop()
        for move in moves[shared:]:
            check()
            try:
                position.push(place_at(self.board, move))
            except IllegalMoveError:
                raise IllegalMoveError(f"move {len(played) + 1:,} of this game is not legal") from None
            played.append(move)


class Shelf:
    """Keeps the newest table, and as many before it as its bounds allow."""

    def __init__(self) -> None:
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = Lock()

    def find(self, reference: str | dict[str, Any]) -> tuple[str, Table]:
        """The id and the table for an id or a source."""
        if isinstance(reference, str):
            return reference, self.keep(reference, forgotten)
        key = sha256(json.dumps(reference).encode()).hexdigest()
        return key, self.keep(key, lambda: Table(*read_source(Fields(reference))))

    def keep(self, key: str, make: Callable[[], Table]) -> Table:
        table = self._tables.get(key) or make()
        with self._lock:
            self._tables[key] = table
            self._tables.move_to_end(key)
            while len(self._tables) > 1 and self._is_overfull():
                self._tables.popitem(last=False)
        return table

    def _is_overfull(self) -> bool:
        return len(self._tables) > MOST_BOARDS or sum(t.weight for t in self._tables.values()) > MOST_PLACES


def forgotten() -> Table:
    raise ForgottenError("the server has forgotten this board: send its source again")
