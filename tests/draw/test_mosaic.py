import io

import numpy as np
import pytest
from PIL import Image, ImageColor

import cornered
from cornered.draw import style


@pytest.mark.parametrize("shape", [(1_000_001, 1), (1, 1_000_001), (100_001, 3)])
def test_a_thin_maze_is_folded_and_keeps_a_pixel_for_each_cell(shape):
    maze = cornered.Maze(np.ones(shape, bool))
    image = Image.open(io.BytesIO(cornered.picture(maze).png()))
    assert image.width * image.height < 20 * 10**6
    counts = {colour: count for count, colour in image.convert("RGB").getcolors(10**6)}
    assert counts[ImageColor.getrgb(style.WINNING.fill)] >= len(maze.winning_starts())
    assert "in strips of" in cornered.picture(cornered.explain(maze, (0, 0))).svg()
