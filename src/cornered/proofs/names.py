"""How a certificate names its board and that board's places."""

from __future__ import annotations

import hashlib
import zlib
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.notation import plain
from cornered.core.naming import Cells, Integers
from cornered.errors import CertificateError

if TYPE_CHECKING:
    from cornered.boards.base import Board

Numbers = NDArray[np.int64]


def scrambled(values: NDArray[Any]) -> NDArray[np.uint64]:
    mixed = (values.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    return np.asarray((mixed ^ mixed >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9))


def text_keys(labels: Any) -> NDArray[np.int64]:
    """Whole numbers stand for themselves, so that it does not matter how a graph holds them."""
    keys = (each % 2**63 if type(each) is int else zlib.crc32(ascii(each).encode()) for each in labels)
    return np.fromiter(keys, np.int64)


def fingerprint(board: Any) -> str:
    """Tells boards apart, whatever the order of their edges or words. The proof does not rest on it."""
    if board.kind == "row":
        parts = [min(board.reach, len(board)), board.counters]
    elif board.kind == "maze":
        parts = [board.shape, board.offsets, board.wrap, np.packbits(board.open), board.counters]
    elif board.kind == "word chain":
        parts = [int(scrambled(text_keys(map(plain, zip(board.words, board.links, strict=True)))).sum())]
    else:
        is_integers = isinstance(board._naming, Integers)
        labels = np.asarray(board.places()) if is_integers else text_keys(map(plain, board.places()))
        keys = scrambled(labels.astype(np.int64) & (2**63 - 1))
        tails, heads = keys[board._edge_numbers()].T
        moves = scrambled(tails + (scrambled(heads) if board.directed else heads))
        parts = [
            int(moves.sum()),
            int(scrambled(keys + scrambled(np.asarray(board._network.copy_counters()))).sum()),
        ]
    digest = hashlib.blake2b(board.kind.encode(), digest_size=16)
    for part in parts:
        digest.update(part.astype("<i8").tobytes() if isinstance(part, np.ndarray) else repr(part).encode())
    return digest.hexdigest()


def written(board: Board[Any], numbers: NDArray[Any]) -> Any:
    """Places by number, in an array of any shape, as the JSON of the command line has them."""
    naming, flat = board._naming, np.ravel(numbers).astype(np.int64).data
    if isinstance(naming, Cells):
        return naming.array(flat).reshape(*numbers.shape, 2) + 1
    if isinstance(naming, Integers) and naming.is_natural:
        return naming.array(flat).reshape(numbers.shape) + board.first_number
    labels = list(map(plain, naming.labels(flat)))
    return labels if numbers.ndim == 1 else list(map(list, zip(labels[::2], labels[1::2], strict=True)))


def whole_numbers(value: Any, shape: tuple[int, ...], key: str) -> Numbers:
    """An array of that shape, whose first length may be -1 for any."""
    try:
        array = np.asarray(value)
    except ValueError:
        array = np.asarray(None)
    if array.shape == (0,) and shape[0] <= 0:
        return np.empty((0, *shape[1:]), np.int64)
    if array.dtype.kind != "i" or array.shape != (
        *(array.shape[:1] if shape[0] < 0 else shape[:1]),
        *shape[1:],
    ):
        raise CertificateError(f'"{key}" is malformed')
    return array.astype(np.int64, copy=False)


def labelled_numbers(board: Board[Any], labels: list[Any]) -> Numbers:
    numbers = np.fromiter(map(board._naming.number, labels), np.int64, len(labels))
    if (numbers < 0).any():  # JSON holds a tuple as a list, and a label of any other class as its text.
        by_text = {repr(plain(place)): number for number, place in enumerate(board.places())}
        for index in np.flatnonzero(numbers < 0):
            numbers[index] = by_text.get(repr(labels[index]), -1)
    return numbers


def read(board: Board[Any], value: Any, key: str, paired: bool = False) -> Numbers:
    """The flat numbers of a list of places, or of pairs of places."""
    naming, shape = board._naming, (-1, 2) if paired else (-1,)
    labels: Any
    if isinstance(naming, Cells):
        labels = whole_numbers(value, (*shape, 2), key).reshape(-1, 2)
        numbers = naming.numbers(labels - 1)
    elif isinstance(naming, Integers) and naming.is_natural:
        labels = whole_numbers(value, shape, key).reshape(-1)
        numbers = naming.numbers(labels - board.first_number)
    else:
        labels = value.tolist() if isinstance(value, np.ndarray) else value
        if not isinstance(labels, list) or (
            paired and any(type(x) is not list or len(x) != 2 for x in labels)
        ):
            raise CertificateError(f'"{key}" is malformed')
        labels = [end for pair in labels for end in pair] if paired else labels
        numbers = labelled_numbers(board, labels)
    strays = np.flatnonzero(~np.append(np.frombuffer(board.places().flags, np.bool_), False)[numbers])
    if len(strays):
        stray = labels[strays[0]].tolist() if isinstance(labels, np.ndarray) else labels[strays[0]]
        raise CertificateError(f'"{key}" has {stray!r}, which is not a place of this board')
    return numbers
