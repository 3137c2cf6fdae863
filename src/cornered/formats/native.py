"""Our own JSON, which holds any board or game exactly. Cells and row places count from 1."""

from __future__ import annotations

from typing import Any

from cornered.boards.base import Board
from cornered.boards.fields import Fields, board_fields, board_of, field, restored
from cornered.boards.notation import as_json, from_json
from cornered.boards.position import Position
from cornered.core.streams.documents import parse_json
from cornered.core.streams.printing import json_object
from cornered.errors import IllegalMoveError, InputError

BOARD, GAME, VERSION = "cornered-board", "cornered-game", 1


def document(data: bytes) -> Fields:
    fields = parse_json(data, "edges", "counters")
    if not isinstance(fields, dict) or fields.get("format") not in (BOARD, GAME):
        raise InputError(f'this JSON is no saved board or game: its "format" is not "{BOARD}" or "{GAME}"')
    if field(fields, "version", int) != VERSION:
        raise InputError(f"this file is of version {fields['version']}, but only version {VERSION} is read")
    return fields


def read(data: bytes) -> Board[Any]:
    """Of a saved game, its board."""
    fields = document(data)
    return board_of(field(fields, "board", dict) if fields["format"] == GAME else fields)


def read_game(data: bytes) -> Position[Any]:
    fields = document(data)
    if fields["format"] != GAME:
        raise InputError("this is a saved board, not a saved game")
    return game_of(fields)


def read_subject(data: bytes) -> Board[Any] | Position[Any]:
    fields = document(data)
    return game_of(fields) if fields["format"] == GAME else board_of(fields)


def game_of(fields: Fields) -> Position[Any]:
    board = board_of(field(fields, "board", dict))
    game = board.position()
    for number, move in enumerate(field(fields, "moves", list), 1):
        try:
            game.push(from_json(board, move if board._naming.origin else restored(move)))
        except (InputError, IllegalMoveError, RecursionError):
            raise InputError(f"move {number} of this game, {move!r:.60}, is not legal") from None
    return game


def write(subject: Board[Any] | Position[Any]) -> bytes:
    if isinstance(subject, Position):
        moves = [as_json(subject.board, move) for move in subject.moves]
        fields = {
            "format": GAME,
            "version": VERSION,
            "board": json_object(board_fields(subject.board)),
            "moves": moves,
        }
    else:
        fields = {"format": BOARD, "version": VERSION, **board_fields(subject)}
    return b"".join(json_object(fields))
