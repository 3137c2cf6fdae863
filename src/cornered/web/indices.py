"""The API names a place by its index: in reading order for a maze, walls included, else as listed."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from math import prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cornered.boards.base import Board
from cornered.boards.maze import Maze
from cornered.errors import InputError


def index_count(board: Board[Any]) -> int:
    return prod(board.shape) if isinstance(board, Maze) else len(board.places().flags)


def place_at(board: Board[Any], index: int) -> Any:
    if not 0 <= index < index_count(board):
        raise InputError(f"there is no place with the index {index}")
    return divmod(index, board.shape[1]) if isinstance(board, Maze) else board._naming.label(index)


def index_of(board: Board[Any], place: Any) -> int:
    return (
        int(place[0] * board.shape[1] + place[1]) if isinstance(board, Maze) else board._naming.number(place)
    )


def from_numbers(board: Board[Any], numbers: ArrayLike) -> NDArray[np.int64]:
    """The indices of the board's own numbers."""
    indices = np.asarray(numbers, np.int64)
    return board._naming.array(indices.data) @ (board.shape[1], 1) if isinstance(board, Maze) else indices


def packed(flags: NDArray[np.bool_]) -> str:
    return b64encode(np.packbits(flags, bitorder="little").data).decode()


def flag_set(flags: NDArray[np.bool_]) -> dict[str, Any]:
    """A set of places, as its size and a bit for each index. Bits past the end of the mask are 0."""
    count = int(np.count_nonzero(flags))
    return {"count": count, "mask": packed(flags) if count else ""}


def index_set(indices: ArrayLike) -> dict[str, Any]:
    members = np.asarray(indices, np.int64)
    flags = np.zeros(members.max(initial=0) + 1, np.bool_)
    flags[members] = True
    return flag_set(flags)


def place_set(board: Board[Any], places: Iterable[Any]) -> dict[str, Any]:
    return index_set([index_of(board, place) for place in places])
