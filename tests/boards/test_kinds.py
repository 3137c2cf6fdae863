"""What holds of every kind of board: a new one needs no other edit, and pickles keep opening."""

import ast
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from exhaustive import graph_game

import cornered
from cornered.boards import base
from cornered.boards.fields import field
from cornered.boards.network import NetworkBoard
from cornered.cli import main
from cornered.core.graphs.adapters import adapt


@pytest.fixture
def divisors(monkeypatch):
    monkeypatch.setitem(base.KINDS, "divisors", None)  # so that the entry goes with the test

    class Divisors(NetworkBoard):
        """Juniper Green: move to a divisor or a multiple."""

        kind, _noun = "divisors", "number"

        def __init__(self, largest):
            self.largest = largest
            edges = [
                (low, high) for high in range(1, largest + 1) for low in range(1, high) if high % low == 0
            ]
            naming, network = adapt(edges, False, range(1, largest + 1))
            self._set_up(naming, b"\1" * largest, network)

        def _fields(self):
            return {"largest": self.largest}

        @classmethod
        def _from_fields(cls, fields):
            return cls(field(fields, "largest", int))

    return Divisors


def test_a_new_kind_of_board_goes_through_every_door(divisors, tmp_path, capsys):
    board = divisors(11)
    oracle = graph_game(
        12, [(a, b) for a in range(1, 12) for b in range(2 * a, 12, a)], counters=[0] + [1] * 11
    )
    assert board.winning_starts() == oracle.winning_moves() != set()

    game = board.position()
    while (move := game.best_move()) is not None:
        assert move in (oracle.winning_moves(game.moves) or oracle.legal_moves(game.moves))
        game.push(move)
    cornered.save(game, tmp_path / "game.json")
    again = cornered.load_game(tmp_path / "game.json")
    assert (type(again.board), again.moves) == (divisors, game.moves)

    count = len(oracle.winning_moves())
    assert cornered.verify(again.board, cornered.certify(board).dumps())[:3] == (count, 11 - count, 0)
    assert "among 11 numbers" in cornered.explain(board).text
    for subject in (board, game, cornered.explain(board, 1)):
        assert ">11</text>" in cornered.picture(subject).svg()
    assert main(["explain", str(tmp_path / "game.json"), "--start", "11"]) == 0
    assert "11 is a winning start" in capsys.readouterr().out


def test_pickles_of_the_first_release_open():
    saved = pickle.loads((Path(__file__).parents[1] / "samples" / "objects-1.pickle").read_bytes())
    assert saved.pop("changing row").counters.tolist() == [2, 4, 1, 2, 3]
    assert saved.pop("position").moves == [(1, 0), (1, 1)]
    assert {name: list(board.winning_starts()) for name, board in saved.items()} == {
        "maze": [(1, 2), (2, 1)],
        "fancy maze": [],
        "row": [4],
        "graph": ["b"],
        "numbered graph": [5, 9],
        "words": ["Norway", "Nepal"],
        "linked words": ["cdef"],
    }
    for board in saved.values():
        assert cornered.verify(board, cornered.certify(board)).uncovered == 0


def test_every_public_name_has_a_docstring():
    for name in cornered.__all__:
        public = getattr(cornered, name)
        members = (
            [vars(public)[key] for key in vars(public) if key[0] != "_"] if isinstance(public, type) else []
        )
        for each in (public, *members):
            is_code = callable(each) or hasattr(each, "fget") or hasattr(each, "func")
            assert each.__doc__ or not is_code, (
                f"{name}: {getattr(each, 'fget', None) or getattr(each, 'func', each)}"
            )


def test_no_module_outside_boards_touches_a_boards_private_names():
    boards = [cornered.Maze(["."]), cornered.Row([1], 1), cornered.Graph([(0, 1)]), cornered.WordChain(["a"])]
    private = {name for board in boards for name in dir(board) if re.match("_[a-z]", name)}
    private -= {"_fields"}  # Named tuples have one too.
    package = Path(cornered.__file__).parent
    touched = [
        (path.name, node.attr)
        for path in package.rglob("*.py")
        if not path.is_relative_to(package / "boards")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in private and ast.unparse(node.value) != "self"
    ]
    assert "_solver" in private
    assert touched == []


def test_a_plain_maze_or_word_chain_is_solved_without_numpy():
    script = """
import sys, cornered
cornered.Maze([".#", ".."], "king").solve(), cornered.WordChain(["ab", "bc", "ca", "ac"]).solve()
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_results_that_version_0_2_pickled_open():
    saved = pickle.loads((Path(__file__).parents[1] / "samples" / "results-2.pickle").read_bytes())
    assert saved["solution"].winning_starts == [(1, 2), (2, 1)]
    assert (saved["drawn solution"].drawn_starts, saved["drawn solution"].length(2)) == ([0, 1], 1)
    assert saved["matching"].pairs == [("a", "b"), ("c", "d")]
    assert saved["values"] == {0: 0, 1: 2, 2: 0}
    assert saved["sum"].mover_wins()
    assert cornered.verify(saved["explanation"].board, saved["certificate"]) == (1, 1, 0, 2)
    assert (saved["explanation"].verdict, saved["explanation"].pairs) == ("drawn", [])
    assert saved["verified"] == (2, 1, 0, 0)
    assert saved["judgement"] == saved["advice"].moves == ([], [], [], [1])
    assert repr(saved["judgement"]) == "Judgement(winning=[], losing=[], unknown=[], drawn=[1])"


def test_a_count_of_draws_that_version_0_2_pickled_opens_whole():
    saved = pickle.loads((Path(__file__).parents[1] / "samples" / "verified-draws-2.pickle").read_bytes())
    whole = cornered.Verified(winning=1, losing=1, uncovered=0, drawn=2)
    assert isinstance(saved, cornered.Verified)
    assert (saved.drawn, saved[-1], saved[:3], [*saved]) == (2, 2, (1, 1, 0), [1, 1, 0, 2])
    assert saved == whole == pickle.loads(pickle.dumps(saved))
    assert whole == saved != (1, 1, 0, 0)
    assert (repr(saved), hash(saved), saved._asdict()) == (repr(whole), hash(whole), whole._asdict())
    assert saved._replace(winning=5) == (5, 1, 0, 2)
