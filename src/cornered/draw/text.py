"""A board as lines of text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from cornered.core.places import Places

if TYPE_CHECKING:
    from cornered.boards.position import Position
    from cornered.explanation.result import Explanation

Moves = list[Any] | Places[Any]
# The meaning of each mark of a game, and its style in a terminal.
MARKS = {
    "@": ("token", "bold reverse red"),
    "+": ("legal move", "bold green"),
    "*": ("winning move", "bold yellow"),
    "o": ("entered", "blue"),
    "#": ("wall", "dim"),
}


def window(length: int, centre: int, room: int) -> range:
    first = max(min(centre - room // 2, length - room), 0)
    return range(first, min(first + room, length))


def key(lines: list[str]) -> str:
    return "   ".join(
        f"{mark} {name}" for mark, (name, _) in MARKS.items() if any(mark in line for line in lines)
    )


class TextView:
    """For a board with no shape of its own, or too large a one, each method gives no lines."""

    def __init__(self, board: Any) -> None:
        self.board = board

    def marked(self, marks: Mapping[str, Iterable[Any]]) -> list[str]:
        return []

    def explained(self, explanation: Explanation) -> list[str]:
        return []

    def played(self, game: Position[Any], winning: Moves, room: tuple[int, int]) -> list[str]:
        """As much as fits `room`, in columns and lines."""
        return []

    def stepped(self, token: Any, typed: str) -> Any:
        """Where a key steps the token, or None if it is no such key."""
