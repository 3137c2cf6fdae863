"""A scene as a table of cells."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.draw import style, svg
from cornered.draw.scene import Scene
from cornered.draw.sheet import TILE, Sheet, Spot
from cornered.draw.style import Role
from cornered.draw.svg import Curve
from cornered.explanation.result import Numbers

PITCH = TILE + 2


@dataclass
class Tiles:
    codes: NDArray[np.uint8]  # of the scene's roles, by row and column
    cells: Callable[[Numbers], NDArray[Any]]  # the (row, column) of each number
    numbers: Callable[[], Numbers]  # of the places in it
    row_names: Sequence[object]
    column_names: Sequence[object]
    counts: Callable[[], NDArray[np.int64] | None]  # to write in the cells
    caption: str = ""
    is_hex: bool = False
    domino_width: float = 22
    wraps: tuple[bool, bool] = (False, False)


class TileSheet(Sheet):
    """Cells as tiles, with strokes that lie on top of them."""

    radius, outline = 4, "none"

    def __init__(self, scene: Scene, tiles: Tiles) -> None:
        (rows, columns), self._tiles = tiles.codes.shape, tiles
        self._left = max([svg.text_width(str(name), 10) for name in tiles.row_names], default=0) + 8
        corner = self._centre(rows - 1, columns - 1)
        super().__init__(scene, corner.real + PITCH / 2, corner.imag + PITCH / 2)
        self.caption, self.domino_width = tiles.caption, tiles.domino_width
        numbers, counts = tiles.numbers(), tiles.counts()
        cell_of = dict(zip(numbers.tolist(), map(tuple, tiles.cells(numbers).tolist()), strict=True))
        plies = {cell_of[number]: str(ply) for ply, number in enumerate(scene.order, 1)}
        spots = {}
        for cell, code in np.ndenumerate(tiles.codes):
            count = 1 if counts is None else counts[cell]
            note = "" if count < 2 else str(count) if count < 10_000 else "9999+"
            spots[cell] = Spot(self._centre(*cell), scene.roles[code], plies.get(cell, ""), note)
        self.spots = list(spots.values())
        self.spot_of = {number: spots[cell] for number, cell in cell_of.items()}
        for row, name in enumerate(tiles.row_names):
            self.backdrop.append(
                svg.text(self._centre(row, 0) - PITCH / 2 - 4, str(name), 10, style.FAINT, "end")
            )
        for column, name in enumerate(tiles.column_names):
            self.backdrop.append(svg.text(self._centre(0, column) - 24j, str(name), 10, style.FAINT))

    def _centre(self, row: int, column: int) -> complex:
        """Shifting each row by half a cell puts a hex cell beside its six neighbours."""
        return complex(
            self._left + PITCH * (column + 0.5 + row / 2 * self._tiles.is_hex), 16 + PITCH * (row + 0.5)
        )

    def route(self, start: complex, end: complex) -> list[Curve]:
        if start == end:
            return [(start - 6, start - 16j, start + 6)]
        height, width = (PITCH * length for length in self._tiles.codes.shape)
        down, across = self._tiles.wraps
        step = end - start
        lap = complex(across * width * round(step.real / width), down * height * round(step.imag / height))
        if not lap:
            return [svg.straight(start, end)]
        # A move round the edge leaves on one side and arrives on the other.
        half = (step - lap) / 2 * min(1, PITCH / abs(step - lap))
        return [svg.straight(start, start + half), svg.straight(end - half, end)]

    def stack(self, boxes: str, strokes: str) -> str:
        return boxes + strokes

    def lettering(self, role: Role, spots: list[Spot]) -> Iterator[str]:
        yield svg.glyphs(role, [spot.centre for spot in spots if not spot.label], 8)
        yield svg.filled(role, [svg.box(spot.centre, 17, 13, 6) for spot in spots if spot.label])
        for spot in spots:
            if spot.label:
                yield svg.text(spot.centre, spot.label, 11, role.ink)
            if spot.note:
                yield svg.text(spot.centre + 13 + 9j, spot.note, 8, role.ink, "end")
