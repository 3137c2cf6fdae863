"""A file of `label,capacity` lines for one side of a table. It may add labels that no pair has."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.core.graphs.numbering import Labels
from cornered.core.limits import MAX_COUNTER
from cornered.core.naming import Listed
from cornered.errors import InputError
from cornered.formats.counter_file import counter_value
from cornered.formats.delimited.ends import look_of
from cornered.formats.delimited.fields import fields_of, filled, is_number
from cornered.formats.delimited.heading import sheet_of
from cornered.formats.delimited.labels import INTEGER
from cornered.formats.reading import plain_text
from cornered.formats.text import fault_at, first_records, records
from cornered.formats.two_sided import label_list


def entries(data: bytes, known: dict[str, int]) -> Iterator[tuple[int, str, int]]:
    """Each line's offset, label and capacity."""
    if not first_records(data):
        raise InputError("there are no capacities here")
    sheet = sheet_of(data)
    skipped = int(not sheet.names[0] and filled(sheet.names) == 3)  # the row names of pandas and R
    label, value = (*sheet.names[skipped:], "", "")[:2]
    has_header = not label or (look_of(label) not in known and not re.match(r"[-+.]?\d", value))
    for line in records(data, sheet.first.stop if has_header else sheet.first.start):
        fields = fields_of(line.text, sheet.separator)[skipped:]
        if filled(fields) < 2 or not fields[0] or any(map(is_number, fields[2:])):
            raise fault_at(data, line.start, "each line must be a label and then one number, its capacity")
        if (capacity := counter_value(fields[1])) < 0:
            cause = f"a capacity must be a whole number from 0 to {MAX_COUNTER:,}, not {fields[1]!r:.60}"
            raise fault_at(data, line.start, cause)
        yield line.start, look_of(fields[0]), capacity


def loosely(text: str) -> str:
    """The same for labels that are more likely one, mistyped, than two."""
    return re.sub(r"\s|^0+(?=\d)|\.0+$", "", text.casefold())


def read(data: bytes, name: str, labels: Labels) -> tuple[Labels, NDArray[np.int64]]:
    """The labels with any new ones after them, and a capacity for each: 1 for those left out."""
    names: list[Any] = label_list(labels)
    known = {look_of(str(label)): number for number, label in enumerate(names)}
    lookalikes = {loosely(text): text for text in known}
    are_numbers = all(type(label) is int for label in names)
    given: dict[int, int] = {}
    with plain_text(data, name) as data:
        for offset, text, capacity in entries(data, known):
            if text not in known:
                if twin := lookalikes.get(loosely(text)):
                    raise fault_at(data, offset, f"{text!r:.60} is spelled {twin!r:.60} in the table")
                known[text] = len(names)
                names.append(int(text) if are_numbers and INTEGER.fullmatch(text) else text)
            if given.setdefault(known[text], capacity) != capacity:
                raise fault_at(data, offset, f"{text!r:.60} has another capacity further up")
        if min(given, default=len(labels)) >= len(labels):
            raise InputError("none of its labels is on this side of the table")
    capacities = np.ones(len(names), np.int64)
    capacities[list(given)] = list(given.values())
    return labels if len(names) == len(labels) else Listed(names), capacities
