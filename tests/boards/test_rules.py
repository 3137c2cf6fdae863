"""The other rules: published results, large boards, sums and refusals. The conformance suite has the rest."""

import pickle
from functools import cache
from math import gcd
from random import Random

import numpy as np
import pytest
from exhaustive import row_game
from hypothesis import given
from hypothesis import strategies as st
from random_boards import ALL_KINDS

import cornered
from cornered import (
    ChangingRow,
    Graph,
    IllegalMoveError,
    InputError,
    Maze,
    Position,
    Row,
    Sum,
    UnsettledError,
)

seeds = st.integers(0, 2**32).map(Random)


def test_the_gcd_theorem_on_every_open_maze_to_40_by_40():
    for height in range(1, 41):
        for width in range(1, 41):
            divisor = gcd(height + 1, width + 1)
            expected = np.outer(np.arange(1, height + 1) % divisor, np.arange(1, width + 1) % divisor) > 0
            solution = Maze(["." * width] * height, spend="moves").solve(budget=0)
            assert np.array_equal(solution.winning_starts.mask, expected), (height, width)
            assert solution.method((0, 0)) == "kernels"


@pytest.mark.parametrize("seed", range(4))
def test_even_kernels_win_whole_games_on_a_large_maze(seed):
    random = Random(seed)
    rows = ["".join(random.choices(".#", [19, 1], k=45)) for _ in range(45)]
    maze = Maze(rows, spend="moves")
    for start in random.sample(maze.places().tolist(), 5):
        game, winner = Position(maze, [start]), int(start not in maze.winning_starts())
        while not game.is_over():
            game.push(
                game.best_move() if len(game.moves) % 2 == winner else random.choice(game.legal_moves())
            )
        assert len(game.moves) % 2 != winner


def test_an_explained_kernel_is_even():
    maze = Maze(["....."] * 8, spend="moves")
    kernel = set(cornered.explain(maze, (0, 0)).kernel)
    assert (0, 0) in kernel
    for row, column in maze.places():
        beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)} & kernel
        assert len(beside) in ((0,) if (row, column) in kernel else (0, 2, 4))


def test_a_win_is_as_long_as_a_path_of_a_million_places():
    steps = np.arange(10**6)
    path = Graph(np.column_stack([steps, steps + 1]), directed=True, spend="nothing")
    assert path.solve().length(0) == 10**6
    assert pickle.loads(pickle.dumps(path.solve(starts=[1]))).length(1) == 10**6 - 1


def test_grundy_values_take_any_counters_and_reach():
    values = Row([10**18 + 1] * 10**5, reach=10**18).grundy_values(budget=0)
    assert np.array_equal(values.values_array, np.arange(10**5)[::-1])
    loops = Graph([(0, 0), (0, 1), (1, 1)], directed=True, counters=[10**12, 10**12 - 1])
    assert loops.grundy_values(budget=0) == {0: 2, 1: 0}


def test_values_that_a_budget_leaves_out_are_unknown():
    maze = Maze(["...", "...", "..."])
    with pytest.raises(UnsettledError) as caught:
        maze.grundy_values(budget=0)
    partial = caught.value.partial
    assert {start for start in partial if partial[start] == 0} == maze.winning_starts()
    assert {*partial, *partial.unknown} == maze.places()
    assert len(partial) + len(partial.unknown) == 9


@given(seeds)
def test_a_sum_agrees_with_play_in_all_its_games_at_once(random):
    pairs = []
    while len(pairs) < random.randint(1, 3):
        kind = random.choice([kind for kind in ALL_KINDS if kind != "row"])
        rule = random.choice([{}, {"spend": "moves"}])
        board, game = ALL_KINDS["row"](random) if random.random() < 0.2 else ALL_KINDS[kind](random, **rule)
        if len(game.places) <= 4 and sum(game.stock.values()) <= 6:
            pairs.append((board, game))

    def onward(states):
        for which, (_, game) in enumerate(pairs):
            for state in game.onward(*states[which]):
                yield (which, state[0]), (*states[:which], state, *states[which + 1 :])

    @cache
    def mover_wins(states):
        return not all(mover_wins(after) for _, after in onward(states))

    total, states = Sum([board for board, _ in pairs]), tuple(game.after([]) for _, game in pairs)
    while moves := dict(onward(states)):
        assert sorted(total.legal_moves(), key=str) == sorted(moves, key=str)
        assert total.mover_wins() == mover_wins(states)
        assert total.best_move() in ([move for move in moves if not mover_wins(moves[move])] or moves)
        move = random.choice([*moves])
        total.push(move)
        assert total.pop() == move
        total.push(move)
        states = moves[move]
    assert (total.is_over(), total.mover_wins(), total.best_move()) == (True, False, None)


def test_a_sum_copies_its_games():
    game = Position(Row([1, 1, 1]), [0])
    total = Sum([game, game])
    total.push((0, 1))
    assert (game.moves, total.best_move()) == ([0], (0, 2))
    for move in [(0, 0), (2, 1), (-1, 1), 1, ("0", 1)]:
        with pytest.raises(IllegalMoveError):
            total.push(move)
    twin = pickle.loads(pickle.dumps(total))
    assert (twin.pop(), twin.mover_wins(), total.moves) == ((0, 1), False, [(0, 1)])


@pytest.mark.parametrize(
    ("rule", "reason"), [({"misere": True}, "misère"), ({"spend": "nothing"}, "endless")]
)
def test_what_has_no_grundy_values_says_why(rule, reason):
    for ask in (Maze([".."], **rule).grundy_values, lambda: Sum([Maze([".."], **rule)])):
        with pytest.raises(InputError, match=reason):
            ask()


@given(seeds)
def test_ranges_of_misere_rows_fixed_and_changing(random):
    counters, reach = (
        random.choices([0, 1, 2, 3], [random.choice([0, 2]), 1, 1, 1], k=7),
        random.randint(0, 3),
    )
    changing = ChangingRow([1] * 7, reach, misere=True)
    for place, counter in enumerate(counters):
        changing[place] = counter
    changing = pickle.loads(pickle.dumps(changing))
    row, stop = changing.frozen(), random.randint(1, 7)
    chain = row_game(counters, reach, 0, stop, misere=True).winning_moves()
    expected = [start not in chain for start in range(stop)]
    assert row.chain(0, stop) == chain
    assert row.mover_wins(np.arange(stop), stop).tolist() == expected
    assert [changing.mover_wins(start, stop) for start in range(stop)] == expected
    assert [cornered.explain(row, start, stop).verdict == "losing" for start in range(stop)] == expected


@pytest.mark.parametrize("board", [Maze(["#"], misere=True), Row([0, 0], misere=True)])
def test_in_misere_play_who_cannot_place_the_token_wins(board):
    assert (board.position().outcome(), cornered.explain(board).verdict) == ("win", "winning")
    assert "<svg" in cornered.picture(cornered.explain(board)).svg()
