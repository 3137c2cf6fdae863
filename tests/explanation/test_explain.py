"""Every claim of an explanation is checked against exhaustive play and the definitions."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import networkx as nx
import numpy as np
import pytest
from exhaustive import graph_game, row_game
from hypothesis import given
from hypothesis import strategies as st
from random_boards import KINDS

import cornered

seeds = st.integers(0, 2**32).map(Random)
SMALL = [".##", "...", "#.#"]


def used(pairs, times):
    counts = Counter()
    for pair, count in zip(pairs, times, strict=True):
        counts[tuple(sorted(pair))] += count
    return counts


def load(pairs, place):
    return sum(pair.count(place) * count for pair, count in pairs.items())


def following_wins(game, pairs, start, places):
    """Whether answering each move with a partner beats every line that the mover can choose in `places`."""

    @cache
    def holds(token, left):
        left = Counter(dict(left))
        for move in set(game.moves[token]) & places:
            spent = load(pairs, move) - load(left, move) + opening.count(move)
            if spent == game.counters[move]:
                continue
            pair = next((pair for pair in left if move in pair and left[pair]), None)
            if pair is None or not holds(pair[pair[0] == move], frozenset((left - Counter([pair])).items())):
                return False
        return True

    opening = [start]
    return holds(start, frozenset(pairs.items()))


def check_pairs(explanation, game):
    pairs = used(explanation.pairs, explanation.times)
    assert all(other in game.moves[one] and one in game.moves[other] for one, other in pairs)
    assert all(load(pairs, place) <= game.counters[place] for place in game.places)
    return pairs


def check_barrier(explanation, game, pairs, places):
    """The Tutte-Berge count, on the graph of copies, must equal what the pairing leaves over."""
    copies = [(place, copy) for place in places for copy in range(game.counters[place])]
    graph = nx.Graph([(a, b) for a in copies for b in copies if a != b and b[0] in game.moves[a[0]]])
    graph.add_nodes_from(copies)
    barrier = [copy for copy in copies if copy[0] in explanation.barrier]
    graph.remove_nodes_from(barrier)
    odd = [part for part in nx.connected_components(graph) if len(part) % 2]
    short = len(copies) - 2 * pairs.total()
    assert len(odd) - len(barrier) == short
    assert {frozenset(place for place, _ in part) for part in odd} == set(
        map(frozenset, explanation.odd_groups)
    )
    if odd:
        assert f" {len(odd)} group" in explanation.text and f"at least {short} " in explanation.text


def check_path(explanation, game, pairs):
    """Swapping the path back must give a pairing of the same size, which leaves the path's end short."""
    path, before = explanation.path, pairs.copy()
    assert path[0] == explanation.start and len(path) % 2
    for index, step in enumerate(pairwise(path)):
        assert step[1] in game.moves[step[0]]
        before[tuple(sorted(step))] += -1 if index % 2 else 1
    assert min(before.values(), default=0) >= 0
    assert all(load(before, place) <= game.counters[place] - (place == path[-1]) for place in game.places)
    return +before


@pytest.mark.parametrize("kind", KINDS)
@given(seeds)
def test_every_start(kind, random):
    board, game = KINDS[kind](random)
    winning = game.winning_moves()
    for start in game.places:
        explanation = cornered.explain(board, start)
        assert explanation.verdict == ("winning" if start in winning else "losing")
        if start in winning or not game.counters[start]:
            assert explanation.reply is None
        else:
            assert explanation.reply in game.winning_moves([start])
        if explanation.method != "matching":
            continue
        places, pairs = set(explanation.component or game.places), check_pairs(explanation, game)
        assert not {move for place in places for move in game.moves[place] if move not in places} & winning
        if start in winning:
            before = check_path(explanation, game, pairs)
            assert following_wins(game, pairs, start, places)
            if not board.directed:
                whole = cornered.explain(board)
                assert before == used(whole.pairs, whole.times)
        else:
            check_barrier(explanation, game, pairs, places)
            assert tuple(sorted([start, explanation.reply])) in pairs


@pytest.mark.parametrize("kind", KINDS)
@given(seeds)
def test_whole_board(kind, random):
    board, game = KINDS[kind](random)
    explanation, winning = cornered.explain(board), game.winning_moves()
    assert explanation.verdict == ("winning" if winning else "losing")
    if kind == "row":
        assert set(explanation.chain) == winning
    elif kind != "word chain" and not board.directed:
        check_barrier(explanation, game, check_pairs(explanation, game), game.places)
        assert {place for group in explanation.odd_groups for place in group} == winning


@pytest.mark.parametrize("kind", ["directed graph", "counted directed graph", "word chain"])
@given(seeds)
def test_the_answers_that_the_text_names_win(kind, random):
    board, game = KINDS[kind](random)
    names = {str(place): place for place in game.places}
    for start in game.places:
        explanation = cornered.explain(board, start)
        if explanation.method == "components" and " Answer " in explanation.text:
            listed = explanation.text.split(" Answer ")[1].split(".")[0].replace(" and ", ", ")
            for move, answer in (item.split(" with ") for item in listed.split(", ")):
                assert names[answer] in game.winning_moves([start, names[move]])


@given(st.lists(st.integers(0, 4), min_size=1, max_size=7), st.integers(0, 3), st.data())
def test_row_ranges(counters, reach, data):
    start = data.draw(st.integers(0, len(counters) - 1))
    stop = data.draw(st.integers(start + 1, len(counters)))
    explanation = cornered.explain(cornered.Row(counters, reach), start, stop)
    game = row_game(counters, reach, start, stop)
    assert explanation.chain == sorted(game.winning_moves())
    assert (explanation.verdict == "winning") == (start in explanation.chain)
    if counters[start] and explanation.verdict == "losing":
        assert explanation.reply in game.winning_moves([start])


def test_a_path_goes_round_a_blossom():
    edges = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 2)]
    board, game = cornered.Graph(edges), graph_game(7, edges)
    explanations = [cornered.explain(board, start) for start in board.winning_starts()]
    for explanation in explanations:
        check_path(explanation, game, check_pairs(explanation, game))
    assert len(explanations) == 6 and max(len(each.path) for each in explanations) >= 5


def test_long_lists_are_shortened():
    corridor = cornered.Maze(np.ones((1, 200_001), bool))
    explanations = [cornered.explain(corridor, start) for start in (None, (0, 0), (0, 1), (0, 200_000))]
    assert all(len(each.text) < 1500 for each in explanations)
    assert max(len(each.path) for each in explanations) > 100_000


def test_huge_counters():
    board = cornered.Graph([("a", "b"), ("b", "c")], counters={"a": 10**12, "b": 10**12, "c": 5})
    assert "at least 5 copies" in cornered.explain(board, "b").text


def test_an_unsettled_start_is_unknown():
    board = cornered.Graph([(at, (at + step) % 40) for at in range(40) for step in (1, 3)], directed=True)
    for explanation in (cornered.explain(board, budget=0), cornered.explain(board, 0, budget=0)):
        assert (explanation.verdict, explanation.complete) == ("unknown", False)


def test_labels_cannot_steer_a_terminal():
    assert "\\x1b[2J" in cornered.explain(cornered.Graph([("\x1b[2J", "b")]), "b").text


@pytest.mark.parametrize("arguments", [((0, 1),), ((9, 9),), ((0, 0), 2)])
def test_bad_questions(arguments):
    with pytest.raises(cornered.InputError):
        cornered.explain(cornered.Maze(SMALL), *arguments)


def test_command(command):
    maze = "\n".join(SMALL)
    done = command("explain", "-", "--start", "2,2", stdin=maze)
    assert done.stdout.startswith("(2,2) is a losing start") and "S the start" in done.stdout
    fields = json.loads(command("explain", "-", "--start", "2 2", "--json", stdin=maze).stdout)
    assert fields["barrier"] == [[2, 2]] and fields["grouped"] == [[2, 3], [3, 2]]
    assert sorted([fields["start"], fields["reply"]]) in fields["pairs"]


def test_command_on_a_range(command):
    row = ["explain", "-", "--format", "row", "--reach", 2, "--range"]
    assert json.loads(command(*row, 1, 4, "--json", stdin="2 4 1 2 3").stdout)["chain"] == [3]
    refused = command(*row, 4, 2, stdin="2 4 1 2 3")
    assert (refused.returncode, refused.stderr) == (2, "cornered: l = 4 is greater than r = 2\n")
