"""One suite that every kind of board passes, against exhaustive play."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_boards import KINDS

import cornered

pytestmark = pytest.mark.kernels
every_kind = pytest.mark.parametrize("kind", KINDS)
seeds = st.integers(0, 2**32).map(Random)


@every_kind
@given(seeds)
def test_winning_starts(kind, random):
    for _ in range(20):
        board, game = KINDS[kind](random)
        solution = board.solve()
        assert board.winning_starts() == game.winning_moves()
        assert solution.losing_starts == set(game.places) - game.winning_moves()
        assert not solution.unknown


@every_kind
@settings(max_examples=4 * settings().max_examples)
@given(seeds)
def test_every_position_of_a_game_with_undos(kind, random):
    board, game = KINDS[kind](random)
    if random.random() < 0.5:
        board.solve()
    position, played = board.position(), []
    curiosity = random.choice([0.3, 1])
    for _ in range(24):
        legal, winning = game.legal_moves(played), game.winning_moves(played)
        assert sorted(position.legal_moves()) == sorted(legal)
        assert position.is_over() == (not legal)
        if random.random() < curiosity:
            assert position.mover_wins() == bool(winning)
        if random.random() < curiosity:
            assert position.best_move() in (winning or legal or {None})
        if random.random() < curiosity:
            assert sorted(position.winning_moves()) == sorted(winning)
        for place in set(game.places) - legal:
            with pytest.raises(cornered.IllegalMoveError):
                position.push(place)
        assert position.moves == played
        if legal and random.random() < 0.8:
            played.append(random.choice(sorted(legal)))
            position.push(played[-1])
        elif played:
            assert position.pop() == played.pop()


@every_kind
@given(seeds)
def test_best_move_never_loses_a_won_game(kind, random):
    board, game = KINDS[kind](random)
    position = board.position()
    winner = 0 if game.winning_moves() else 1
    while not position.is_over():
        mine = len(position.moves) % 2 == winner
        position.push(position.best_move() if mine else random.choice(position.legal_moves()))
    assert len(position.moves) % 2 != winner


@every_kind
@given(seeds)
def test_review_lists_the_moves_that_threw_a_win_away(kind, random):
    board, game = KINDS[kind](random)
    played = []
    while legal := game.legal_moves(played):
        played.append(random.choice(sorted(legal)))
    options = [game.winning_moves(played[:ply]) for ply in range(len(played))]
    mistakes = cornered.Position(board, played).review()
    assert [(ply, move) for ply, move, _ in mistakes] == [
        (ply, move) for ply, move in enumerate(played) if options[ply] and move not in options[ply]
    ]
    assert all(better in options[ply] for ply, _, better in mistakes)


@every_kind
@given(seeds)
def test_boards_and_positions_pickle(kind, random):
    board, game = KINDS[kind](random)
    position = board.position()
    if not position.is_over():
        position.push(position.legal_moves()[-1])
    copy, starts = pickle.loads(pickle.dumps((position, board.winning_starts())))
    assert copy.board.winning_starts() == starts == game.winning_moves()
    assert set(copy.winning_moves()) == game.winning_moves(position.moves)
