"""Read the two ends on each line of a table, in pieces and on every core."""

from __future__ import annotations

import re
from itertools import accumulate, islice, pairwise
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from cornered.core.limits import MAX_EDGES, check_size
from cornered.core.memory import new_longs
from cornered.core.streams.printing import plural, shown
from cornered.core.threads import in_parallel, spans
from cornered.errors import InputError
from cornered.formats.account import Account
from cornered.formats.delimited.fields import SPACES
from cornered.formats.delimited.label_table import LabelTable
from cornered.formats.delimited.splitter import Splitter, count_line_ends
from cornered.formats.text import decoded, fault_at, filled_lines

Ends = NDArray[np.int64]
PIECE = 1 << 20
COMMENTS = b"#%/"
MOST_COUNTED = 1 << 20  # edges: past this, counting the repeats would slow the reading
LINE_END = re.compile(rb"[\r\n]+|\Z")
# The faults that `Splitter.split` reports, from 1.
NOT_A_NUMBER = 4
CAUSES = (
    "does not have {width}, as the others do",
    "has a quote that does not enclose a whole field",
    "has an empty vertex",
    "has a vertex that is not a plain whole number",
    "has words after its two vertices: quote a label that holds spaces, or separate with commas",
    "does not begin with {tag!r}, as the others do",
    "has a label of over 16 MiB",
    "has a line break in a label, or a quote that is not closed",
)


class NotNumericError(InputError):
    """A vertex is not a number, so the labels must be read as text."""


class Layout(NamedTuple):
    separator: str = SPACES
    comments: bytes = COMMENTS  # the bytes that make a line one
    remarks: bytes = b"#%{"  # the bytes that, after the ends, close a line
    columns: tuple[int, int] = (0, 1)  # of the tail and the head
    widths: tuple[int, int] = (2, 2)  # the fewest fields of a line, and the most that are filled
    weighted: bool = False  # whether the fields after the ends must be numbers
    tag: int = 0  # the letter that begins each line, if one does


def line_pieces(data: bytes, start: int) -> list[tuple[int, int]]:
    cuts = [start]
    while cuts[-1] < len(data):
        found = LINE_END.search(data, cuts[-1] + PIECE)
        cuts.append(found.end() if found else len(data))
    return list(pairwise(cuts))


def numbers_by_line(body: bytes) -> NDArray[np.int64]:
    """How many numbers each line has. The text holds only digits and separators, and ends with a newline."""

    def count(piece: tuple[int, int]) -> NDArray[np.int64]:
        text = np.frombuffer(body, np.uint8)[slice(*piece)]
        is_digit = text >= ord("0")
        lasts = np.flatnonzero(is_digit[:-1] > is_digit[1:])
        return np.diff(np.searchsorted(lasts, np.flatnonzero(text == ord("\n"))), prepend=0)

    return np.concatenate(in_parallel(count, line_pieces(body, 0)))


def line_fault(data: bytes, layout: Layout, piece: Splitter) -> InputError:
    cause = CAUSES[piece.fault - 1].format(width=plural(layout.widths[0], "field"), tag=chr(layout.tag))
    text = re.split(rb"[\r\n]", data[piece.line : piece.line + 80])[0].strip()
    error = fault_at(data, piece.line, f"{shown(text)} {cause}")
    return NotNumericError(*error.args) if piece.fault == NOT_A_NUMBER else error


def read_ends(data: bytes, start: int, layout: Layout, numeric: bool = True) -> Ends:
    """The flat (tail, head) pairs in data[start:]: numbers, or else what `numbered_labels` takes."""
    text, cuts = memoryview(data), line_pieces(data, start)
    room = [0, *accumulate(in_parallel(lambda cut: 2 * count_line_ends(text[slice(*cut)]) + 2, cuts))]
    check_size(room[-1] // 2, "lines", MAX_EDGES)
    ends = new_longs(room[-1])

    def split(index: int, read: int = 0) -> Splitter:
        splitter = Splitter(text, max(cuts[index][0], read), cuts[index][1], numeric, layout)
        return splitter.split(ends[room[index] : room[index + 1]])

    used = read = 0
    for index, piece in enumerate(in_parallel(split, range(len(cuts)))):
        if read > cuts[index][0]:  # This piece began inside a quoted field.
            piece = split(index, read)
        if piece.fault:
            raise line_fault(data, layout, piece)
        first, read = room[index], piece.stop
        if first > used:  # Comments and blank lines have left a gap.
            ends[used : used + piece.count] = ends[first : first + piece.count]
        used += piece.count
    return np.asarray(ends[:used])


def look_of(label: str) -> str:
    """The same for labels that no reader could tell apart: in composed accents, or in no-break spaces."""
    return normalize("NFC", label).strip("\xa0").replace("\xa0", " ")


def numbered_labels(data: bytes, ends: Ends) -> tuple[list[str], NDArray[np.int32]]:
    """The distinct labels in order of appearance, and the position of each end among them."""
    table, numbers = LabelTable(memoryview(data), abs(hash("seed"))), np.empty(len(ends), np.int32)
    for start, stop in spans(len(ends), 1 << 16):
        check_size(table.number(ends[start:stop].data, numbers[start:stop].data), "vertices")
    spellings = table.spellings()
    try:
        names = spellings.decode().replace('""', '"').split("\n")[:-1]
    except UnicodeDecodeError:
        decoded(data)  # This names the line.
        raise
    if spellings.isascii() and b'""' not in spellings:
        return names, numbers
    # One label may have had two spellings, and then the first stands for both.
    first_of: dict[str, int] = {}
    firsts = [first_of.setdefault(look_of(name), position) for position, name in enumerate(names)]
    kept, positions = np.unique(firsts, return_inverse=True)
    return [names[position] for position in kept.tolist()], positions.astype(np.int32)[numbers]


def is_symmetric(tails: Ends, heads: Ends) -> bool:
    """By a sum over the arcs that reversing them must not change. It catches slips, and proves nothing."""
    size = int(max(tails.max(initial=0), heads.max(initial=0))) + 1
    keys = np.random.default_rng(0).integers(0, 2**63, (2, size))
    return bool(keys[0][tails] @ keys[1][heads] == keys[0][heads] @ keys[1][tails])


def note_repeats(account: Account, ends: NDArray[np.integer], is_ordered: bool) -> None:
    if ends.size > 2 * MOST_COUNTED:
        account.note(f"{account.on_repeats} any repeated edges")
        return
    tails, heads = ends.reshape(-1, 2).astype(np.int64).T
    if not is_ordered:
        tails, heads = np.minimum(tails, heads), np.maximum(tails, heads)
    if repeats := int(np.count_nonzero(np.diff(np.sort(tails << 32 | heads)) == 0)):
        account.note(f"{account.on_repeats} {plural(repeats, 'repeated edge')}")


def among(vertices: range, ends: Ends, data: bytes, start: int, layout: Layout) -> Ends:
    """The positions of the ends that `read_ends` found, among the vertices that a header promised."""
    if len(ends) and (ends.min() < vertices.start or ends.max() >= vertices.stop):
        index = int(((ends < vertices.start) | (ends >= vertices.stop)).argmax())
        records = (line for line in filled_lines(data, start) if line.text.lstrip()[0] not in layout.comments)
        cause = f"vertex {ends[index]} is not among the header's {vertices.start} to {vertices.stop - 1}"
        raise fault_at(data, next((line.start for line in islice(records, index // 2, None)), start), cause)
    ends -= vertices.start
    return ends
