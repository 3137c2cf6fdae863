"""What the readers of text share."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cornered.core.streams.scanner import line_at
from cornered.errors import InputError

# Enough bytes, and enough lines, to show a file's shape.
HEAD = 1 << 16
SAMPLE = 100
MOST_TITLES = 5
POINT_ZERO = rb"(?<=\d)\.0(?![\d.])"  # as a data frame writes whole numbers
REACH_LINE = rb'(?im)(?:^|\r)[ \t"]*reach[ \t:=,;"]+(-?\d+)[ \t,;"]*(?=[\r\n#]|\Z)'


class Line(NamedTuple):
    text: bytes
    start: int
    stop: int


def check_text(data: bytes) -> None:
    if (nul := data.find(b"\0", 0, HEAD)) >= 0:
        raise fault_at(data, nul, "this is not UTF-8 text: save it as UTF-8")


def decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError("this is not UTF-8 text", line=line_at(data, error.start)) from None


def quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def fault_at(data: bytes, offset: int, cause: str) -> InputError:
    return InputError(cause, line=line_at(data, offset))


def filled_lines(data: bytes, start: int = 0) -> Iterator[Line]:
    """The lines that hold more than separators, found lazily. A very long line's text is cut short."""
    for found in re.compile(rb"[\r\n]*+([^\r\n]*+)").finditer(data, start):
        text = data[found.start(1) : min(found.end(), found.start(1) + HEAD)]
        if text.strip(b' \t\v\f,;"'):
            yield Line(text, *found.span(1))


def is_comment(line: Line) -> bool:
    return line.text.lstrip().startswith((b"#", b"%", b"//"))


def first_records(data: bytes, start: int = 0) -> list[Line]:
    """The first lines that are neither empty nor comments."""
    opening = re.compile(rb"(?:\s*+[#%][^\r\n]*+)*+").match(data, start)
    start = opening.end() if opening else start
    return list(islice((line for line in filled_lines(data, start) if not is_comment(line)), SAMPLE))


def whole_numbers(text: bytes) -> list[int]:
    """The numbers of a line that holds nothing else, or else none."""
    words = re.findall(rb'[^\s,;"]+', text)
    return list(map(int, words)) if all(word.isdigit() and len(word) < 20 for word in words) else []
