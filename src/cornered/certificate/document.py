"""A certificate as a JSON document."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from cornered.errors import InputError
from cornered.streams.files import FilePath, read_file, source_name, write_file
from cornered.streams.printing import json_array, json_object
from cornered.streams.scanner import Scanner

FORMAT, VERSION = "cornered certificate", 1
# A long array of whole numbers. A quote before a colon can only end a key, so no label can look like this.
LONG_ARRAY = re.compile(rb'"(\w+)":\s*(\[[][,0-9\s]{4096,}\])')
UNBRACKET = bytes.maketrans(b"[]", b"  ")


def regular_array(text: bytes) -> Any:
    """Numbers, pairs of them, or pairs of pairs, without making an object of each; or else a list."""
    frame = text.translate(None, b"0123456789 \t\r\n")
    depth = len(frame) - len(frame.lstrip(b"["))
    with suppress(IndexError, InputError):  # It is nested deeper, or has a number past 63 bits.
        item, numbers = (b"", b"[,]", b"[[,],[,]]")[depth - 1], Scanner(text.translate(UNBRACKET)).numbers
        count, extra = divmod(len(numbers), 2 ** (depth - 1))
        if not extra and frame == b"[" + (item + b",") * (count - 1) + item + b"]":
            return np.asarray(numbers).reshape(count, *[2] * (depth - 1))
    return json.loads(text)


class Certificate:
    """`fields` is the JSON object, in which an array of whole numbers may be a NumPy array."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        if not isinstance(fields, Mapping) or fields.get("format") != FORMAT:
            raise InputError(f'this is not a certificate: it has no "format": "{FORMAT}"')
        if fields.get("version") != VERSION:
            raise InputError(
                f"this release reads certificates of version {VERSION}, not {fields.get('version')}"
            )
        self.fields = fields

    @classmethod
    def loads(cls, data: bytes) -> Certificate:
        arrays = {}

        def set_aside(found: re.Match[bytes]) -> bytes:
            arrays[found[1].decode()] = regular_array(found[2])
            return b'"%s":null' % found[1] + b"\n" * found[0].count(b"\n")

        try:
            fields = json.loads(LONG_ARRAY.sub(set_aside, data))
        except json.JSONDecodeError as error:
            raise InputError(f"this is not JSON: {error.msg}", line=error.lineno) from None
        except (ValueError, RecursionError) as error:
            raise InputError(f"this is not a certificate: {error}") from None
        return cls(fields | arrays if isinstance(fields, dict) else fields)

    @classmethod
    def load(cls, path: FilePath) -> Certificate:
        try:
            return cls.loads(read_file(path))
        except InputError as error:
            raise error.within(source_name(path)) from None

    def _pieces(self) -> Iterator[bytes | memoryview]:
        def written(value: Any) -> Any:
            is_array = isinstance(value, np.ndarray)
            return json_array(np.ravel(value).astype(np.int64).data, value.ndim - 1) if is_array else value

        return json_object({key: written(value) for key, value in self.fields.items()}, b",\n ")

    def dumps(self) -> bytes:
        return b"".join(self._pieces())

    def save(self, path: FilePath) -> None:
        write_file(path, self._pieces())

    def __repr__(self) -> str:
        return f"<Certificate of {len(self.fields['winning_starts']):,} winning starts>"
