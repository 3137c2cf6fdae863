"""A picture of a board, a game or an explanation, as SVG or PNG."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING, Any

from cornered.boards.base import Board
from cornered.boards.graph import Graph
from cornered.boards.maze import Maze
from cornered.boards.position import Position
from cornered.boards.row import Row
from cornered.boards.words import WordChain
from cornered.core.clock import Progress
from cornered.core.streams.files import write_file
from cornered.draw import nodes, style, svg, tables, views
from cornered.draw.heading import MARGIN, entries, heading
from cornered.draw.raster import rasterised
from cornered.draw.scene import Scene
from cornered.draw.sheet import Sheet
from cornered.errors import InputError
from cornered.explanation import Explanation

if TYPE_CHECKING:
    from cornered.core.streams.files import FilePath
    from cornered.draw.mosaic import Mosaic

# The most that is drawn as a graph, and as shapes rather than pixels.
LINKED_WORDS, SHAPED_CELLS, SHAPED_SIDE = 30, 3_600, 100
NARROWEST, WIDEST_HEADING = 340, 1_200
PNG_SIDE = 3_000
NOTEBOOK_BUDGET, NOTEBOOK_PLACES = 1.0, 4_000_000


def arrange(scene: Scene) -> Sheet | Mosaic:
    board = scene.board
    if isinstance(board, Graph):
        return nodes.graph_sheet(scene, board)
    if isinstance(board, WordChain):
        if len(board.words) <= LINKED_WORDS:
            return nodes.word_sheet(scene, board)
        table = tables.word_table(scene, board)
    elif isinstance(board, Row):
        shown = scene.span if scene.span and len(board) > nodes.ROW_PLACES else range(len(board))
        if len(shown) <= nodes.ROW_PLACES:
            return nodes.RowSheet(scene, board, shown)
        table = tables.row_table(scene, shown)
    else:
        assert isinstance(board, Maze)
        table = tables.maze_table(scene, board)
    if not table.codes.size:
        return Sheet(scene, 0, 0)
    if table.codes.size <= SHAPED_CELLS and max(table.codes.shape) <= SHAPED_SIDE:
        return tables.TileSheet(scene, table)
    from cornered.draw.mosaic import Mosaic

    return Mosaic(scene, table)


class Picture:
    def __init__(self, scene: Scene) -> None:
        self.title = scene.title
        self.complete = not scene.has(style.UNKNOWN)  # whether every start shown is settled
        self._body = body = arrange(scene)
        # A tiny table is enlarged, to stand up to its legend.
        self._scale = min(max(NARROWEST / body.width, 1), 1.6) if isinstance(body, tables.TileSheet) else 1
        inner = max(body.width, NARROWEST)
        key = entries(*body.key(), scene.ring[0] if scene.ring else "")
        scale = max(inner / WIDEST_HEADING, 1)  # so that it stays legible when a wide picture is shrunk
        shapes, height = heading(scene.title, body.caption, key, inner / scale - 2 * MARGIN * (scale > 1))
        self._heading, self._top = f'<g transform="scale({scale:g})">{shapes}</g>', height * scale
        self._width, self._height = inner + 2 * MARGIN, self._top + body.height * self._scale + MARGIN

    def svg(self) -> str:
        left = (self._width - self._body.width * self._scale) / 2
        place = f"translate({left:.0f} {self._top:.0f}) scale({self._scale:.3g})"
        body = f'<g transform="{place}">\n{self._body.body()}\n</g>'
        return svg.document(self.title, self._width, self._height, f"{self._heading}\n{body}")

    def png(self) -> bytes:
        body = self._body
        if isinstance(body, Sheet):
            return rasterised(self.svg(), min(body.zoom, PNG_SIDE / max(self._width, self._height)))
        zoom = min(body.zoom, PNG_SIDE / NARROWEST)
        top = rasterised(svg.document(self.title, self._width, self._top, self._heading), zoom)
        return body.under(top, round(MARGIN * zoom))

    def save(self, path: FilePath) -> None:
        """Write SVG or PNG, as the name ends. The path "-" is SVG on standard output."""
        is_png = wants_png(path)
        write_file(path, [self.png() if is_png else self.svg().encode()])

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Picture: {self.title}>"


def wants_png(path: FilePath) -> bool:
    ending = os.path.splitext(path)[1].lower()
    if ending not in (".svg", ".png") and path != "-":
        raise InputError("a picture's name must end in .svg or .png", os.fspath(path))
    return ending == ".png"


def picture(
    subject: Board[Any] | Position[Any] | Explanation,
    view: str = "starts",
    *,
    budget: float | None = None,
    progress: Progress | None = None,
) -> Picture:
    """Draw a game, an explanation, or a board in the `view` "starts", "matching" or "decomposition"."""
    if view not in views.VIEWS:
        raise InputError(f"{view!r} is not a view: choose {', '.join(views.VIEWS)}")
    if isinstance(subject, Graph | Maze | Row | WordChain):
        return Picture(views.VIEWS[view](subject, partial(subject.solve, budget, progress)))
    if not isinstance(subject, Position | Explanation):
        raise InputError(f"only a board, a position or an explanation can be drawn, not {subject!r}")
    if view != "starts":
        raise InputError(f"the {view} view is of a board, not of a game or an explanation")
    return Picture(views.game(subject) if isinstance(subject, Position) else views.explanation(subject))


def notebook_picture(subject: Board[Any] | Position[Any]) -> dict[str, Any]:
    """A MIME bundle. It has only text if the board is too large to draw, or the libraries are missing."""
    bundle = {"text/plain": repr(subject)}
    board = subject.board if isinstance(subject, Position) else subject
    if len(board.places().flags) <= NOTEBOOK_PLACES:
        try:
            bundle["image/svg+xml"] = picture(subject, budget=NOTEBOOK_BUDGET).svg()
        except (InputError, ModuleNotFoundError) as error:
            bundle["text/plain"] += f" (not drawn: {error})"
    return bundle
