"""From a file or its bytes to a board or a game."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from cornered.boards.base import Board
from cornered.core.phrases import Option, Phrase
from cornered.core.streams.files import FilePath, read_file, source_name
from cornered.core.streams.packing import unpacked
from cornered.errors import InputError, naming_faults
from cornered.formats.account import Account
from cornered.formats.catalogue import format_named
from cornered.formats.marks import check_is_ours, format_by_marks, is_maze
from cornered.formats.text import check_text

if TYPE_CHECKING:
    from cornered.boards.play import Position


NO_RULE = Phrase(Option("spend"), " and ", Option("misere"), " apply to no matching, and to no saved game")


class Reading(NamedTuple):
    """What a file holds, and how it was read."""

    subject: Any
    format: str
    account: str  # one line on how the file was read, or "" if nothing was worked out or skipped
    cautions: list[str]  # the parts of it that must be shown even without a summary, each naming the file


@contextmanager
def plain_text(data: bytes, name: str) -> Iterator[bytes]:
    """The text of a file that goes with a board, whose name is added to any fault in it."""
    with naming_faults(name):
        check_text(text := unpacked(data))
        yield text


def format_by_shape(data: bytes, options: dict[str, Any]) -> str:
    """A maze is told first, since loading the rules of tables would outlast its solve."""
    if is_maze(data):
        return "maze"
    check_is_ours(data)
    from cornered.formats.detection import detect

    return detect(data, options)


def interpret(
    data: bytes, name: str, format: str | None, options: dict[str, Any], reader: str = "read"
) -> Reading:
    """`reader` names the function of the format's module to use, where it has one besides `read`."""
    with naming_faults(name):
        given = {option: value for option, value in options.items() if value is not None}
        rule = given.pop("spend", None), given.pop("misere", None)
        content, account = unpacked(data), Account(name, keeps_repeats=rule[0] == "moves")
        format = format or format_by_marks(content, name, given)
        if format != "image":
            check_text(content)
        format = format or format_by_shape(content, given)
        chosen = format_named(format)
        for option in given:
            if option not in chosen.options or (option == "two_sided" and reader == "read"):
                raise InputError(Phrase(Option(option), f" does not apply to {chosen.title}"))
        module, counters = chosen.code(), given.pop("counters", None)
        subject = getattr(module, reader, module.read)(content, *[account] * chosen.gives_account, **given)
        if counters is not None:
            subject = subject.with_counters(lambda _: counters)
        if rule != (None, None):
            if reader == "read_matchable" or not isinstance(subject, Board):
                raise InputError(NO_RULE)
            subject = subject.under(*rule)
    return Reading(subject, format, account.line(chosen.title), account.cautions)


def read(path: FilePath, format: str | None = None, **options: Any) -> Reading:
    """As `load`, but with an account of how the file was read, and with cautions in place of warnings."""
    return interpret(read_file(path), source_name(path), format, options)


def parse(data: bytes, name: str, format: str | None = None, **options: Any) -> Board[Any]:
    """The board in `data`. The name is for its extension and for errors: no file is opened."""
    reading = interpret(data, name, format, options)
    for caution in reading.cautions:
        warnings.warn(caution, stacklevel=2)
    return reading.subject  # type: ignore[no-any-return]


def load(path: FilePath, format: str | None = None, **options: Any) -> Board[Any]:
    """The board in a file of any format, gzipped or not. The path "-" is standard input.

    The options are directed, header, columns, separator, comments, moves, wrap, counters, reach, link,
    killers, length, reverse, overlap, skip_unusable, spend and misere. One that does not apply to the file is
    an error. Where the file could mean two boards, the InputError names the option that chooses.
    """
    return parse(read_file(path), source_name(path), format, **options)


def parse_game(data: bytes, name: str) -> Position[Any]:
    from cornered.formats.native import read_game

    with naming_faults(name):
        return read_game(unpacked(data))


def load_game(path: FilePath) -> Position[Any]:
    """The game that `save` wrote, with its moves replayed."""
    return parse_game(read_file(path), source_name(path))
