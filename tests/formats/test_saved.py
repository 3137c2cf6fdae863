"""What is saved loads again as it was, or is refused."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cornered import Graph, InputError, Maze, Row, WordChain, load, load_game, save
from cornered.core.naming import Listed
from cornered.formats import dumps, parse, parse_game

SAMPLES = Path(__file__).parents[1] / "samples"
ATOMS = st.integers() | st.text(max_size=4) | st.none() | st.floats(allow_nan=False, allow_infinity=False)
LABELS = st.recursive(ATOMS, lambda parts: st.lists(parts, max_size=3).map(tuple), max_leaves=4)
BOARDS = {
    "maze": Maze([".##", "...", "#.#"], "king", "vertical", {(1, 1): 10**12}),
    "offsets": Maze(["...", "..."], [(0, 1), (1, 0)]),
    "graph": Graph([((0, "a"), 7), (7, "7"), ("7", "7")], True, {7: 2, "alone": 0}, ["alone"]),
    "numbers": Graph(np.array([[5, 6], [6, 7]])),
    "gaps": Graph(np.array([[-5, 60], [60, 7]])),
    "row": Row([2, 2**63 - 1, 0, 3], 2),
    "words": WordChain(["Café", "Eel", "lime"], "unaccented"),
    "links": WordChain(["abcd", "cdab", "abxy"], lambda word: (tuple(word[:2]), tuple(word[-2:]))),
}


def described(board):
    facts = {name: getattr(board, name, None) for name in ("directed", "moves", "wrap", "reach", "links")}
    counters = getattr(board, "counters", None)
    edges = board.edges() if isinstance(board, Graph) else None
    return type(board), repr(board.places().tolist()), facts, edges, np.asarray(counters).tolist()


@pytest.mark.parametrize("name", BOARDS)
def test_boards_and_games_round_trip(name, tmp_path):
    board = BOARDS[name]
    game = board.position()
    while len(game.moves) < 3 and game.legal_moves():
        game.push(game.legal_moves()[0])
    save(board, tmp_path / "board.json.gz")
    save(game, tmp_path / "game")
    again = load_game(tmp_path / "game")
    assert again.moves == game.moves != []
    for copy in (load(tmp_path / "board.json.gz"), load(tmp_path / "game"), again.board):
        assert described(copy) == described(board)


@given(st.lists(st.tuples(LABELS, LABELS), max_size=6), st.booleans())
def test_labels_keep_their_types(edges, directed):
    labels = [*dict.fromkeys(end for edge in edges for end in edge)]  # Only a saved graph may have None.
    ends = np.array([labels.index(end) for edge in edges for end in edge], int)
    graph = Graph.from_numbers(Listed(labels), ends, directed)
    assert described(parse(dumps(graph), "graph")) == described(graph)


@given(
    st.lists(st.tuples(*[st.text('ab1 0,;#"-/\n(é', max_size=3) | st.integers(-2, 3)] * 2), max_size=5),
    st.booleans(),
)
def test_an_edge_list_is_exact_or_refused(edges, directed):
    graph = Graph(edges, directed)
    try:
        data = dumps(graph, "edges")
    except InputError as error:
        assert "save it as .json" in str(error)
        return
    again, pair = parse(data, "graph.txt"), tuple if directed else frozenset
    assert (again.directed, set(map(pair, again.edges()))) == (directed, set(map(pair, edges)))


@pytest.mark.parametrize(
    ("board", "name", "text"),
    [
        (Maze([".#", ".."]), "a.txt", "2 2\n.#\n..\n"),
        (Graph([("a b", "c")], True), "a.csv", '# Directed graph\nsource,target\n"a b",c\n'),
        (Graph(np.array([[3, 4]])), "a.edges", "source target\n3 4\n"),
        (Row([4, 1], 3), "a.txt", "reach 3\n4\n1\n"),
        (WordChain(["Ant", "Toad"]), "a.words", "Ant\nToad\n"),
    ],
)
def test_text_by_extension(board, name, text, tmp_path):
    save(board, tmp_path / name)
    assert (tmp_path / name).read_text() == text
    assert described(load(tmp_path / name)) == described(board)


@pytest.mark.parametrize(
    ("subject", "name", "message"),
    [
        (Graph([(frozenset(), 1)]), "a.json", "cannot save the label frozenset"),
        (Graph([(float("inf"), 1)]), "a.json", "cannot save the label inf"),
        (BOARDS["maze"], "a.txt", "would lose the maze's moves"),
        (BOARDS["graph"], "a.csv", "would lose the counters"),
        (Graph([("1", "2")]), "a.csv", "would not be read back"),
        (Graph([("=1+1", "b")]), "a.csv", "formula"),
        (BOARDS["words"], "a.txt", "would lose the linking rule"),
        (BOARDS["row"], "a.gml", "not written in that format"),
        (BOARDS["row"], "a.svg", "call cornered.picture"),
        (BOARDS["row"].position(), "a.txt", "save it as .json"),
    ],
)
def test_nothing_is_lost_silently(subject, name, message, tmp_path):
    with pytest.raises(InputError, match=message):
        save(subject, tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["maze", "graph", "row", "words", "links"])
def test_boards_of_version_1_still_open(name):
    assert described(load(SAMPLES / f"board-{name}-1.json")) == described(BOARDS[name])


def test_a_game_of_version_1_still_opens():
    assert load_game(SAMPLES / "game-1.json").moves == [(1, 2), (1, 1)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 99}, "version 99"),
        ({"format": "other"}, "no saved board or game"),
        ({"moves": [[2, 3], [2, 3]]}, r"move 2 of this game, \[2, 3\], is not legal"),
        ({"board": {"kind": "maze"}}, '"rows" is missing'),
    ],
)
def test_damaged_games(change, message):
    fields = json.loads((SAMPLES / "game-1.json").read_text())
    with pytest.raises(InputError, match=message):
        parse_game(json.dumps(fields | change).encode(), "game.json")
