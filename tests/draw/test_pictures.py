import io
import re
import subprocess
import sys
from io import BytesIO
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor
from random_boards import KINDS
from scipy.spatial.distance import pdist

import cornered
from cornered.boards.maze.text import maze_lines
from cornered.draw import style
from cornered.draw.layout import GAP, MAX_VERTICES, layout

SVG = "{http://www.w3.org/2000/svg}"
SMALL = [".##", "...", "#.#"]


def texts(picture):
    return [element.text for element in ElementTree.fromstring(picture.svg()).iter(f"{SVG}text")]


def boxes(picture, role):
    """The corners of the places of a role, without the legend's sample."""
    body = ElementTree.fromstring(picture.svg())[-1]
    groups = [group for group in body.iter(f"{SVG}g") if group.get("fill") == role.fill]
    corners = (
        (box.get("d") or f"M{box.get('x')} {box.get('y')}")[1:].split() for group in groups for box in group
    )
    return [(float(y), float(x)) for x, y, *_ in corners]


def random_maze(rows, columns):
    return cornered.Maze(np.random.default_rng(1).random((rows, columns)) > 0.3)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=15)
@given(st.integers(0, 2**32).map(Random))
def test_every_picture_of_every_board(kind, random):
    board, game = KINDS[kind](random)
    picture = cornered.picture(board)
    assert len(boxes(picture, style.WINNING)) == len(game.winning_moves())
    assert ("winning start" in texts(picture)) == bool(game.winning_moves())
    position = board.position()
    while position.legal_moves() and random.random() < 0.8:
        position.push(random.choice(position.legal_moves()))
    assert ("token" in texts(cornered.picture(position))) == bool(position.moves)
    for start in (None, *game.places[:1]):
        assert ("start" in texts(cornered.picture(cornered.explain(board, start)))) == (start is not None)
    assert "nan" not in cornered.picture(board, "decomposition").svg()
    if kind in ("row", "word chain") or board.directed:
        with pytest.raises(cornered.InputError, match="reversed"):
            cornered.picture(board, "matching")
    else:
        assert ("pair" in texts(cornered.picture(board, "matching"))) == bool(
            cornered.maximum_matching(board).size
        )


def test_the_winning_cells_are_where_they_belong():
    picture = cornered.picture(cornered.Maze(SMALL))
    cells = sorted(at for role in (style.WALL, style.LOSING, style.WINNING) for at in boxes(picture, role))
    assert [divmod(cells.index(at), 3) for at in boxes(picture, style.WINNING)] == [(1, 2), (2, 1)]


def test_labels_stay_text():
    labels = ["<script>x()</script>", '"&amp;', "\x1b[31m\0", "]]>", "東京 Ж", "\ud800\uffff"]
    graph = cornered.Graph(list(pairwise(labels)))
    spelled = [*labels[:2], "\\x1b[31m\\x00", *labels[3:5], "\\ud800\\uffff"]
    for picture in (cornered.picture(graph), cornered.picture(cornered.explain(graph, labels[0]))):
        assert set(spelled) <= set(texts(picture))
        assert "<script" not in picture.svg() and picture.png().startswith(b"\x89PNG")


def test_a_large_maze_has_a_pixel_for_each_cell():
    maze = random_maze(900, 1700)
    picture = cornered.picture(maze)
    pixels = np.asarray(Image.open(io.BytesIO(picture.png())).convert("RGB"))
    margin = (pixels.shape[1] - 1700) // 2
    cells = pixels[-margin - 900 : -margin, margin : margin + 1700]
    for role, mask in ((style.WINNING, maze.winning_starts().mask), (style.WALL, ~maze.open)):
        assert ((cells == ImageColor.getrgb(role.fill)).all(axis=2) == mask).all()
    assert len(picture.svg()) < maze.open.size


@pytest.mark.parametrize(
    "board",
    [
        random_maze(70, 90),
        cornered.Maze(random_maze(70, 90).open, "king", wrap=True),
        random_maze(1, 5000),
        random_maze(5000, 1),
        cornered.Row(range(100), 2),
        cornered.Row(range(10_001), 2),
        cornered.WordChain([a + b for a in "abcdefghij" for b in "abcdefghij" if a <= b]),
    ],
    ids=repr,
)
def test_larger_boards(board):
    start = board.winning_starts()[-1]
    position = cornered.Position(board, [start])
    for subject in (cornered.explain(board, start), position):
        picture = cornered.picture(subject)
        assert {"start", "token"} & set(texts(picture))
    assert min(Image.open(io.BytesIO(picture.png())).size) > 50


def test_a_row_shows_its_chain_and_forest():
    row = cornered.Row([1, 1, 1, 1, 1], reach=1)
    assert {"chain", "forest"} <= set(texts(cornered.picture(row)))


def test_layout_is_repeatable_and_keeps_neighbours_near():
    grid = nx.convert_node_labels_to_integers(nx.grid_2d_graph(30, 30))
    edges = np.array([*grid.edges, (900, 901), (901, 902), (902, 900)])
    points = layout(905, edges)
    assert (points == layout(905, edges)).all()
    assert np.hypot(*(points[edges[:, 0]] - points[edges[:, 1]]).T).max() < 3
    assert len(np.unique(points.round(1), axis=0)) > 890


def test_notebooks():
    maze = cornered.Maze(SMALL)
    assert "winning start" in maze._repr_mimebundle_()["image/svg+xml"]
    assert "token" in cornered.Position(maze, [(0, 0)])._repr_mimebundle_()["image/svg+xml"]
    bundle = cornered.Graph(vertices=MAX_VERTICES + 1)._repr_mimebundle_()
    assert list(bundle) == ["text/plain"] and "past the limit" in bundle["text/plain"]


def test_maze_lines():
    maze = cornered.Maze(SMALL)
    assert maze_lines(maze, {"W": maze.winning_starts(), "@": [(2, 1)]}) == [".##", "..W", "#@#"]
    check = "import sys, cornered.boards.maze.text; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_command(command, tmp_path):
    maze = "\n".join(SMALL)
    assert command("draw", "-", "-o", tmp_path / "a.PNG", "--view", "matching", stdin=maze).returncode == 0
    assert Image.open(tmp_path / "a.PNG").format == "PNG"
    assert "barrier" in command("draw", "-", "-o", "-", "--start", "2,2", stdin=maze).stdout
    cornered.save(cornered.Position(cornered.Maze(SMALL), [(1, 1), (1, 2)]), tmp_path / "game.json")
    assert "After 2 moves" in command("draw", tmp_path / "game.json", "-o", "-").stdout
    refused = command("draw", "-", "-o", tmp_path / "a.jpg", stdin=maze)
    assert refused.returncode == 2 and ".svg or .png" in refused.stderr


def test_unknown_starts_are_drawn_and_reported(command):
    arcs = "".join(f"{at} {(at + step) % 40}\n" for at in range(40) for step in (1, 3))
    done = command("draw", "-", "-o", "-", "--directed", "--format", "edges", "--budget", 0, stdin=arcs)
    assert done.returncode == 3 and "40 unknown" in done.stdout


def test_a_png_drawn_in_another_process_is_the_same(monkeypatch):
    from cornered.draw import raster

    picture = cornered.picture(cornered.Graph([("a", "Zo\u00eb"), ("Zo\u00eb", "c")]))
    here = picture.png()
    monkeypatch.setattr(raster, "LONGEST_IN_PROCESS", 0)
    assert picture.png() == here
    with pytest.raises(OSError, match="the PNG could not be drawn"):
        raster.rasterised("<svg", 1)


@pytest.mark.parametrize(
    "board",
    [
        cornered.Maze(["...", ".#."], spend="moves"),
        cornered.Row([2, 4, 1, 2, 3], 2),
        cornered.Graph([(0, 1), (1, 2), (0, 2)], directed=True),
        cornered.WordChain(["ab", "bc", "bd", "dc"]),
    ],
    ids=repr,
)
def test_each_grundy_value_is_written(board):
    written = re.findall(r"\*(\d+)<", cornered.picture(board, "grundy").svg())
    assert sorted(map(int, written)) == sorted(board.grundy_values().values())


@pytest.mark.parametrize("moves", ["orthogonal", "hex"])
@pytest.mark.parametrize("side", [5, 70], ids=["shapes", "pixels"])
def test_a_pair_that_wraps_crosses_no_wall(moves, side):
    maze = cornered.Maze(["." + "#" * (side - 2) + "."] + ["#" * side] * (side - 1), moves, "horizontal")
    picture = cornered.picture(maze, "matching")
    pixels = np.asarray(Image.open(BytesIO(picture.png())).convert("RGB"))
    top = (pixels == ImageColor.getrgb(style.SEAM.colour)).all(axis=2).any(axis=1).argmax()
    inked = (pixels[top:] == ImageColor.getrgb(style.PAIR.colour)).all(axis=2).any(axis=0)
    assert top > 0
    assert np.diff(np.flatnonzero(inked)).max() > len(inked) / 5
    assert "wraps from left to right" in picture.svg()


def test_no_two_vertices_of_a_crowded_graph_are_close():
    edges = np.column_stack([np.arange(5, 1500), np.arange(5, 1500) % 5])
    assert pdist(layout(1500, np.vstack([edges, [[0, 1], [1, 2], [2, 3]]]))).min() > 0.99 * GAP
