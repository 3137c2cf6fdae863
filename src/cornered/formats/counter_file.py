"""A file of counters for a board: a grid with one for each cell of a maze, or lines of `label,counter`."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import dropwhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.base import Board
from cornered.core.graphs.numbering import Labels
from cornered.core.grid import Grid
from cornered.core.limits import MAX_COUNTER
from cornered.core.naming import Integers
from cornered.core.streams.scanner import Scanner
from cornered.errors import InputError
from cornered.formats.delimited.ends import Layout, NotNumericError, look_of, numbered_labels, read_ends
from cornered.formats.delimited.fields import fields_of, filled
from cornered.formats.delimited.heading import sheet_of
from cornered.formats.maze_text import stated_shape
from cornered.formats.reading import plain_text
from cornered.formats.text import POINT_ZERO, fault_at, filled_lines, first_records, records
from cornered.formats.two_sided import label_list

Counters = NDArray[np.int64]
TITLE = rb'[\s#"]*[A-Za-z]{2}(?![^,;\t]*([,;\t] *\d+)+\s*$)'  # and no row with a bad first cell
TO_NUMBERS = bytes.maketrans(b'#.;"', b"01  ")


def row_of_counters(text: bytes, columns: int) -> Counters:
    """A cell may also be "#" for 0 or "." for 1, and a row of single digits needs no gaps."""
    if columns > 1 and re.fullmatch(rb"[\d#.]{%d}" % columns, text):
        return np.frombuffer(text.translate(TO_NUMBERS), np.uint8).astype(np.int64) - ord("0")
    if b"." in text or b"#" in text:
        text = re.sub(POINT_ZERO, b"", text)
        if re.search(rb"\d[.#]|[.#][\d.#]", text):
            raise InputError("each counter must be a whole number")
    numbers = np.asarray(Scanner(text.translate(TO_NUMBERS)).numbers)
    if len(numbers) != columns:
        raise InputError(f"this row has {len(numbers):,} counters, but the maze has {columns:,} columns")
    if numbers.max() > MAX_COUNTER:
        raise InputError(f"a counter is past the limit of {MAX_COUNTER:,}")
    return numbers


def grid_counters(data: bytes, grid: Grid) -> Counters:
    rows, columns = shape = grid.rows, grid.columns
    lines = list(dropwhile(lambda line: re.match(TITLE, line.text), filled_lines(data)))
    if len(lines) == rows + 1 and stated_shape(lines[0].text) == shape:
        del lines[0]
    if len(lines) != rows:
        raise InputError(f"there are {len(lines):,} rows of counters, but the maze has {rows:,}")
    counters = np.zeros(shape, np.int64)
    for row, line in zip(counters, lines, strict=True):
        try:
            row[:] = row_of_counters(data[line.start : line.stop].strip(), columns)
        except InputError as error:
            raise fault_at(data, line.start, error.cause) from None
    return counters


def numbered_pairs(data: bytes, start: int, layout: Layout, labels: Labels) -> tuple[Counters, Counters]:
    """For each line, the number of its vertex and its counter; or -1 where it has none."""
    if isinstance(labels, Integers) and labels.is_natural:
        with suppress(NotNumericError):
            names, values = read_ends(data, start, layout).reshape(-1, 2).T
            return labels.numbers(names), np.where(values <= MAX_COUNTER, values, -1)
    words, ends = numbered_labels(data, read_ends(data, start, layout, numeric=False))
    numbers = {look_of(str(label)): number for number, label in enumerate(label_list(labels))}
    places = np.array([numbers.get(look_of(word), -1) for word in words], np.int64)
    return places[ends[::2]], np.array(list(map(counter_value, words)), np.int64)[ends[1::2]]


def labelled_counters(data: bytes, labels: Labels) -> Counters:
    if not first_records(data):
        raise InputError("there are no counters here")
    sheet = sheet_of(data)
    # The last two fields: any before them are empty, or name the rows.
    width = max(filled(sheet.names), 2)
    label, value = (*sheet.names, "")[width - 2 : width]
    is_words = labels.number(label) < 0 and not re.search(r"\d", label + value)
    has_header = bool(sheet.rows) and (is_words or not label)
    if width > 2 and any(sheet.names[: width - 2]):
        width = 2
    start = sheet.first.stop if has_header else sheet.first.start
    layout = Layout(sheet.separator, columns=(width - 2, width - 1), widths=(width, width))
    places, values = numbered_pairs(data, start, layout, labels)
    counters = np.ones(len(labels) + 1, np.int64)  # The last takes the lines that name no vertex.
    counters[places] = values
    faults = (
        (places < 0, "{label!r} is not a vertex of this graph"),
        (values < 0, "a counter must be a whole number from 0 to {most:,}, not {value!r}"),
        (counters[places] != values, "{label!r} has another counter further down"),
    )
    for is_bad, cause in faults:
        if is_bad.any():
            line = list(records(data, start))[is_bad.argmax()]
            label, value = (*fields_of(line.text, sheet.separator), "", "")[width - 2 : width]
            raise fault_at(data, line.start, cause.format(label=label, value=value, most=MAX_COUNTER))
    return counters[:-1]


def counter_value(word: str) -> int:
    """Or -1, if the word is no counter."""
    word = word.removesuffix(".0")
    return int(word) if word.isdecimal() and len(word) < 19 and int(word) <= MAX_COUNTER else -1


def with_counters(board: Any, data: bytes, name: str) -> Board[Any]:
    """The same board, with the counters of a file."""

    def read(naming: Any) -> Any:
        with plain_text(data, name) as text:
            return grid_counters(text, naming.grid) if naming.label_shape else labelled_counters(text, naming)

    return board._counted(read)  # type: ignore[no-any-return]
