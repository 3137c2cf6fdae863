"""The picture of a board, a game or an explanation."""

from __future__ import annotations

from typing import Any

from cornered.boards import views
from cornered.boards.base import Board
from cornered.boards.position import Position
from cornered.core.clock import Progress
from cornered.draw.pictures import Picture
from cornered.errors import InputError
from cornered.explanation.result import Explanation

NOTEBOOK_BUDGET, NOTEBOOK_PLACES = 1.0, 4_000_000


def picture(
    subject: Board[Any] | Position[Any] | Explanation,
    view: str = "starts",
    *,
    budget: float | None = None,
    progress: Progress | None = None,
) -> Picture:
    """Draw a game, an explanation or a board, whose `view` is starts, matching, decomposition or grundy."""
    if view not in views.VIEWS:
        raise InputError(f"{view!r} is not a view: choose {', '.join(views.VIEWS)}")
    if isinstance(subject, Board):
        scene = views.VIEWS[view](subject, budget, progress)
        return Picture(scene, subject._arrange(scene))
    if not isinstance(subject, Position | Explanation):
        raise InputError(f"only a board, a position or an explanation can be drawn, not {subject!r}")
    if view != "starts":
        raise InputError(f"the {view} view is of a board, not of a game or an explanation")
    scene = views.game(subject) if isinstance(subject, Position) else views.explanation(subject)
    return Picture(scene, subject.board._arrange(scene))


def notebook_picture(subject: Board[Any] | Position[Any]) -> dict[str, Any]:
    """A MIME bundle. It has only text if the board is too large to draw, or the libraries are missing."""
    bundle = {"text/plain": repr(subject)}
    board = subject.board if isinstance(subject, Position) else subject
    if len(board._exists) <= NOTEBOOK_PLACES:
        try:
            bundle["image/svg+xml"] = picture(subject, budget=NOTEBOOK_BUDGET).svg()
        except (InputError, ModuleNotFoundError) as error:
            bundle["text/plain"] += f" (not drawn: {error})"
    return bundle
