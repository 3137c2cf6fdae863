"""A short word chain as arrows between letters, and a long one as a table of first by last letters."""

from __future__ import annotations

import numpy as np

from cornered.boards.words import WordChain
from cornered.core.limits import check_size
from cornered.draw import style
from cornered.draw.nodes import boxes_sheet, shortened
from cornered.draw.pictures import Body, tiled
from cornered.draw.scene import Scene
from cornered.draw.sheet import Sheet
from cornered.draw.tiles import Tiles

LINKED_WORDS, MAX_LETTERS = 30, 5_000


def word_sheet(scene: Scene, chain: WordChain) -> Sheet:
    """Each word lies on an arrow from its first letter to its last."""
    game, count = chain._game, len(chain.words)
    ends = np.column_stack([game.firsts, game.lasts]).astype(np.int64) + count
    edges = np.column_stack([ends[:, 0], np.arange(count), np.arange(count), ends[:, 1]]).reshape(-1, 2)
    labels = [shortened(str(label)) for label in (*chain.words, *game.junctions)]
    sheet = boxes_sheet(scene, labels, edges, style.ARC)
    sheet.caption = "Each word leads from its first letter to its last."
    return sheet


def word_tiles(scene: Scene, chain: WordChain) -> Tiles:
    """Words with the same first and last letters share a cell, which takes the latest role of any."""
    game = chain._game
    check_size(len(game.junctions), "letters to draw", MAX_LETTERS)
    letters = np.array([str(letter) for letter in game.junctions])
    ends = np.column_stack([game.firsts, game.lasts])
    (firsts, rows), (lasts, columns) = (np.unique(letters[end], return_inverse=True) for end in ends.T)
    codes = np.zeros((len(firsts), len(lasts)), np.uint8)
    np.maximum.at(codes, (rows, columns), scene.codes)
    return Tiles(
        codes,
        lambda numbers: np.column_stack([rows[numbers], columns[numbers]]),
        lambda: np.arange(len(ends)),
        firsts.tolist(),
        [last[:3] for last in lasts.tolist()],
        counts=lambda: np.bincount(rows * len(lasts) + columns, minlength=codes.size).reshape(codes.shape),
        caption="Words by first letter (down) and last letter (across). Small numbers count them.",
    )


def arrange(scene: Scene, chain: WordChain) -> Body:
    is_short = len(chain.words) <= LINKED_WORDS
    return word_sheet(scene, chain) if is_short else tiled(scene, word_tiles(scene, chain))
