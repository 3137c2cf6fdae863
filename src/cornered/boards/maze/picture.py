"""A maze as tiles."""

from __future__ import annotations

import numpy as np

from cornered.boards.maze import WRAPS, Maze
from cornered.draw import style
from cornered.draw.pictures import Body, tiled
from cornered.draw.scene import Scene
from cornered.draw.tiles import Tiles

DOMINO_WIDTHS: dict[object, float] = {"orthogonal": 22, "hex": 18, "king": 14}  # narrow where they may cross
WRAPPINGS = {"horizontal": "from left to right", "vertical": "from top to bottom", True: "both ways"}


def arrange(scene: Scene, maze: Maze) -> Body:
    scene.roles[0] = style.WALL
    rules = [f"{maze.moves.capitalize()} moves." if isinstance(maze.moves, str) else f"Moves {maze.moves}."]
    rules = rules * (maze.moves != "orthogonal") + [f"It wraps {WRAPPINGS.get(maze.wrap)}."] * bool(maze.wrap)
    counters = maze.counters
    rules += ["Small numbers are counters."] * (counters is not None)
    tiles = Tiles(
        maze._naming.shaped(scene.codes),
        lambda numbers: maze._naming.array(np.ascontiguousarray(numbers).data),
        lambda: np.flatnonzero(scene.codes),
        range(1, maze.shape[0] + 1),
        range(1, maze.shape[1] + 1),
        counts=lambda: counters,
        caption=" ".join(rules),
        is_hex=maze.moves == "hex",
        domino_width=DOMINO_WIDTHS.get(maze.moves, 5),
        steps=maze.offsets,
        wraps=WRAPS[maze.wrap],
    )
    return tiled(scene, tiles)
