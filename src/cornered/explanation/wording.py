"""The phrases that all explanations share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cornered.boards.base import Board
from cornered.boards.notation import as_text
from cornered.boards.solution import Solution
from cornered.core.places import Places
from cornered.core.streams.printing import plural, printable
from cornered.explanation.result import Numbers, Reason
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING

SHOWN = 8
VERDICTS = {WINNING: "winning", LOSING: "losing", UNKNOWN: "unknown"}
MORE_TIME = "A larger budget may help."


def listing(items: Sequence[str], total: int) -> str:
    """Join the first items of a list of `total`, and count the rest."""
    *most, last = [*items, f"{total - len(items):,} more"] if total > len(items) else items
    return f"{', '.join(most)} and {last}" if most else last


class Wording:
    def __init__(self, board: Board[Any]) -> None:
        self.board = board
        self.noun = {"maze": "cell", "word chain": "word"}.get(board.kind, "place")

    def label(self, place: Any) -> str:
        text = printable(as_text(self.board, place))
        return f"({text})" if self.noun == "cell" else text

    def labels(self, places: Sequence[Any] | Places[Any], most: int = SHOWN) -> str:
        return listing([self.label(place) for place in places[:most]], len(places)) if places else "none"

    def name(self, number: int) -> str:
        return self.label(self.board._naming.label(int(number)))

    def names(self, numbers: Numbers | Sequence[int]) -> str:
        return listing([self.name(number) for number in numbers[:SHOWN]], len(numbers))

    def count(self, count: int) -> str:
        return plural(count, self.noun)

    def pairs(self, ends: Numbers, times: Numbers) -> str:
        shown = [
            f"{self.name(one)}-{self.name(other)}" + (f" {used:,} times" if used > 1 else "")
            for (one, other), used in zip(ends.reshape(-1, 2), times[:SHOWN], strict=False)
        ]
        return listing(shown, len(times))

    def path(self, numbers: Numbers) -> str:
        if len(numbers) <= SHOWN + 1:
            return ", ".join(map(self.name, numbers))
        return f"{self.path(numbers[:SHOWN])}, ..., {self.name(numbers[-1])} ({len(numbers) - 1:,} steps)"

    def answers(self, answers: Sequence[tuple[int, int]]) -> str:
        shown = [f"{self.name(move)} with {self.name(answer)}" for move, answer in answers]
        return f" Answer {listing(shown, len(shown))}." if shown else ""

    def verdict(self, start: int, verdict: str) -> str:
        if verdict == "unknown":
            return f"Whether {self.name(start)} is a winning start is unknown."
        winner = "whoever places the token there" if verdict == "winning" else "the mover"
        return f"{self.name(start)} is a {verdict} start: {winner} wins."

    def unusable(self, start: int) -> str:
        return f"{self.name(start)} is not a winning start: its counter is 0, so the token cannot enter it."

    def summary(self, solution: Solution[Any]) -> str:
        winning, total = solution.winning_starts, len(self.board.places())
        if winning:
            shown = self.labels(winning)
            text = (
                f"This board has {plural(len(winning), 'winning start')} among {self.count(total)}: {shown}."
            )
        elif solution.complete:
            text = "This board has no winning start: whoever must place the token loses."
        else:
            text = "No winning start is known."
        if solution.complete:
            return text
        return f"{text} The search left {plural(len(solution.unknown), 'start')} unknown. {MORE_TIME}"

    def searched(self, start: int, verdict: str, reply: int | None) -> Reason:
        """The reason for a start that only a search can decide."""
        if verdict == "unknown":
            why = f"It depends on a search of one-way cycles, which did not finish. {MORE_TIME}"
            return Reason(verdict, "unknown", [self.verdict(start, verdict), why])
        why = (
            "Play from here can run round one-way cycles, where no short proof is known in general. A search "
        )
        if verdict == "winning":
            why += "found a winning answer to every move."
        elif reply is None:
            why += "proved that the mover wins, but the budget ended before it named the move."
        else:
            why += f"found that the mover wins by playing {self.name(reply)}."
        return Reason(verdict, "search", [self.verdict(start, verdict), why], reply)
