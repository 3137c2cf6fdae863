"""How each thing looks. Whatever differs in colour differs in shape or lightness too."""

from __future__ import annotations

from math import cos, pi, sin
from typing import NamedTuple

PAPER, INK, FAINT = "#fffefb", "#1f2733", "#667080"
Polygon = tuple[tuple[float, float], ...]


def polygon(corners: int, *radii: float, turn: float = 0) -> Polygon:
    """Within the unit circle, with a corner at the top. The radii take turns."""
    angles = [2 * pi * (corner + turn) / corners for corner in range(corners)]
    return tuple(
        (radii[at % len(radii)] * sin(angle), -radii[at % len(radii)] * cos(angle))
        for at, angle in enumerate(angles)
    )


STAR, DOT, TRIANGLE = polygon(10, 1, 0.45), polygon(16, 0.45), polygon(3, 0.85)
SQUARE, DIAMOND, CROSS = polygon(4, 0.8, turn=0.5), polygon(4, 0.85), polygon(8, 0.9, 0.22, turn=1)


class Role(NamedTuple):
    """What a place is in this picture."""

    legend: str
    fill: str
    glyph: Polygon = ()
    ink: str = INK


WALL = Role("wall", "#323b4a")
BLANK = Role("", "#f8f8f6")
PLACE = Role("", "#e4e8ee")
LETTER = Role("letter", WALL.fill, ink="#ffffff")
LOSING = PLACE._replace(legend="losing start")
WINNING = Role("winning start", "#f5b52e", STAR)
UNKNOWN = Role("unknown", "#8f7fb8", TRIANGLE, "#ffffff")
DRAWN = Role("drawn start", "#7fb8c9", DIAMOND)
UNUSABLE = Role("counter 0", "#c9ced7", CROSS, FAINT)
OUTSIDE = Role("out of range", PAPER, CROSS, FAINT)
PAIRED = PLACE._replace(legend="paired")
UNPAIRED = Role("left unpaired", "#f5b52e", DIAMOND)
GROUPED = WINNING._replace(legend="odd group: winning starts")
BARRIER = Role("barrier", "#3f7fc4", SQUARE, "#ffffff")
REST = PLACE._replace(legend="paired among themselves")
COMPONENT = Role("the start's component", "#b9d4ee", DOT)
KERNEL = COMPONENT._replace(legend="even kernel")
VISITED = Role("entered", "#9fc0e2")
LEGAL = Role("legal move", "#d5ecd9", DOT)
METHODS = {
    "components": PLACE._replace(legend="settled by components"),
    "matching": Role("settled by matching", "#7fcbb8", DIAMOND),
    "search": BARRIER._replace(legend="settled by search"),
    "unknown": UNKNOWN,
    "kernels": COMPONENT._replace(legend="settled by even kernels"),
}


class Line(NamedTuple):
    """A kind of stroke between places."""

    legend: str
    colour: str
    width: float
    dashes: str = "none"
    arrow: bool = False
    is_domino: bool = False


EDGE = Line("", "#a3abb8", 1.3)
ARC = EDGE._replace(colour="#808a99", arrow=True)
PAIR = Line("pair", "#0b6655", 4, is_domino=True)
SWAPPED = PAIR._replace(legend="pair, after the swap")
PATH = Line("alternating path", "#c8321e", 2.5, "2 5")
PLAYED = Line("moves played", "#1d4f8c", 2.5, arrow=True)
MAIN_LINE = PLAYED._replace(legend="line of play")
REPLY = Line("winning reply", "#c8321e", 3, arrow=True)
FOREST = Line("forest", "#808a99", 1.3, "3 4", arrow=True)
CHAIN = Line("chain", "#b36b00", 3, arrow=True)
SEAM = Line("", "#3f7fc4", 2, "4 5")  # an edge at which a maze wraps
DOMINO = "#5fd3b5"
RING = "#c8321e"
