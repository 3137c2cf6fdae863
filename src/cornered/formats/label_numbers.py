"""A file of `label,number` lines: the counters of a graph, or the capacities of one side of a table."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cornered.core.graphs.numbering import Labels
from cornered.core.limits import MAX_COUNTER
from cornered.core.naming import Integers, Listed
from cornered.errors import InputError
from cornered.formats.delimited.ends import Layout, NotNumericError, look_of, numbered_labels, read_ends
from cornered.formats.delimited.fields import filled, is_number
from cornered.formats.delimited.heading import sheet_of
from cornered.formats.delimited.labels import INTEGER, label_fault
from cornered.formats.delimited.splitter import offset_of
from cornered.formats.reals import as_integers
from cornered.formats.text import fault_at, first_records
from cornered.formats.two_sided import label_list

Numbers = NDArray[np.int64]


class Body(NamedTuple):
    """The lines below any header."""

    data: bytes
    start: int
    layout: Layout

    def refuse(self, is_bad: NDArray[np.bool_], cause: str) -> None:
        """Raise for the first of these lines, whose `label` and `number` the cause may name."""
        if is_bad.any():
            spans = read_ends(*self, numeric=False).reshape(-1, 2)[is_bad.argmax()]
            words, positions = numbered_labels(self.data, spans)
            label, number = (words[position] for position in positions)
            raise fault_at(self.data, offset_of(int(spans[0])), cause.format(label=label, number=number))


def body_of(data: bytes, labels: Labels, noun: str) -> Body:
    """Row names may come before the two columns, and notes after them. A header may name the number first."""
    if not first_records(data):
        raise InputError(f"there is no {noun} here")
    sheet = sheet_of(data)
    first_filled = next((at for at, name in enumerate(sheet.names) if name), 0)
    first = max(0, min(first_filled, filled(sheet.names) - 2))
    label, number = (*sheet.names, "")[first : first + 2]
    has_header = not label or (labels.number(label) < 0 and not re.match(r"[-+.]?\d", number))
    widths = first + 2, max(first + 2, len(sheet.names))
    is_reversed = has_header and label.lower() == noun
    columns = (first + 1, first) if is_reversed else (first, first + 1)
    layout = Layout(sheet.separator, columns=columns, widths=widths)
    body = Body(data, sheet.first.stop if has_header else sheet.first.start, layout)
    rows = sheet.rows if has_header else [sheet.names, *sheet.rows]
    is_misshapen = [
        filled(row[: first + 2]) < first + 2 or any(map(is_number, row[first + 2 :])) for row in rows
    ]
    if any(is_misshapen):
        line = first_records(data, body.start)[is_misshapen.index(True)]
        raise fault_at(data, line.start, f"each line must be a label and then one number, its {noun}")
    return body


def whole_number(word: str) -> int:
    """Or -1, if the word is none or is past the limit."""
    word = as_integers(word.encode()).decode()
    return int(word) if word.isdecimal() and len(word) < 19 and int(word) <= MAX_COUNTER else -1


def loosely(text: str) -> str:
    """The same for labels that are more likely one, mistyped, than two."""
    return re.sub(r"\s|^0+(?=\d)|\.0+$", "", text.casefold())


def with_added(labels: Labels, added: list[str], data: bytes) -> Labels:
    names: list[Any] = label_list(labels)
    lookalikes = {loosely(look_of(str(name))): str(name) for name in names}
    for text in added:
        if twin := lookalikes.get(loosely(text)):
            raise label_fault(data, text, f"is spelled {twin!r:.60} in the other file")
    are_numbers = all(type(name) is int for name in names)
    return Listed(names + [int(text) if are_numbers and INTEGER.fullmatch(text) else text for text in added])


def entries(body: Body, labels: Labels) -> tuple[Labels, Numbers, Numbers]:
    """The labels with any new ones after them; and for each line, its label's position and its number."""
    if isinstance(labels, Integers) and labels.is_natural:
        with suppress(NotNumericError):
            names, numbers = read_ends(*body).reshape(-1, 2).T
            if (positions := labels.numbers(names)).min(initial=0) >= 0:
                return labels, positions, np.where(numbers <= MAX_COUNTER, numbers, -1)
    words, ends = numbered_labels(body.data, read_ends(*body, numeric=False))
    looks = list(map(look_of, words))
    known = {look_of(str(label)): position for position, label in enumerate(label_list(labels))}
    if added := [looks[at] for at in dict.fromkeys(ends[::2].tolist()) if looks[at] not in known]:
        known |= {text: position for position, text in enumerate(added, len(labels))}
        labels = with_added(labels, added, body.data)
    positions = np.array([known.get(look, -1) for look in looks], np.int64)
    return labels, positions[ends[::2]], np.array(list(map(whole_number, words)), np.int64)[ends[1::2]]


def read(data: bytes, labels: Labels, noun: str, may_add: bool = False) -> tuple[Labels, Numbers]:
    """The labels, with any new ones after them, and the number of each: 1 if the file leaves it out."""
    are_integers = isinstance(labels, Integers) or all(type(label) is int for label in label_list(labels))
    body = body_of(as_integers(data) if are_integers else data, labels, noun)
    all_labels, positions, given = entries(body, labels)
    is_new = positions >= len(labels)
    if not may_add:
        body.refuse(is_new, "{label!r:.60} is not a vertex of this graph")
    body.refuse(given < 0, f"a {noun} must be a whole number from 0 to {MAX_COUNTER:,}, not {{number!r:.60}}")
    if is_new.all():
        raise InputError(
            "none of its labels is on this side of the table" if len(given) else f"there is no {noun} here"
        )
    numbers = np.ones(len(all_labels), np.int64)
    numbers[positions[::-1]] = given[::-1]
    body.refuse(numbers[positions] != given, f"{{label!r:.60}} has another {noun} further up")
    return all_labels, numbers
