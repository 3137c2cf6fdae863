"""A certificate as a JSON document."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from cornered.core.streams.documents import parse_json
from cornered.core.streams.files import FilePath, read_file, source_name, write_file
from cornered.core.streams.packing import packed, unpacked
from cornered.core.streams.printing import json_array, json_object
from cornered.errors import InputError

FORMAT, VERSIONS = "cornered certificate", (1, 2)
LISTS_OF_PLACES = (
    "starts",
    "winning_starts",
    "drawn_starts",
    "uncovered",
    "places",
    "pairs",
    "sided",
    "rings",
    "searched",
    "names",
)
OF_SEARCHES = ("proofs", "cancelled", "step_places", "step_kinds", "step_sizes", "moves", "next_steps")
LISTS_OF_NUMBERS = ("stages", "times", "lengths", "sides", "kernels", "answers", *OF_SEARCHES)
SINCE_VERSION_2 = {"starts", "rings", "searched"}


class Certificate:
    """A proof of verdicts, which `certify` makes and `verify` checks.

    `fields` is the JSON object, in which an array of whole numbers may be a NumPy array.
    """

    def __init__(self, fields: Mapping[str, Any]) -> None:
        if not isinstance(fields, Mapping) or fields.get("format") != FORMAT:
            raise InputError(f'this is not a certificate: it has no "format": "{FORMAT}"')
        if fields.get("version") not in VERSIONS:
            raise InputError(
                f"this release reads certificates of versions 1 and 2, not {fields.get('version')}"
            )
        self.fields = fields

    @classmethod
    def loads(cls, data: bytes | str) -> Certificate:
        """From JSON text."""
        data = data.encode() if isinstance(data, str) else data
        return cls(parse_json(data, *LISTS_OF_PLACES, *LISTS_OF_NUMBERS))

    @classmethod
    def load(cls, path: FilePath) -> Certificate:
        """From a file, gzipped or not."""
        try:
            return cls.loads(unpacked(read_file(path)))
        except InputError as error:
            raise error.within(source_name(path)) from None

    def _pieces(self) -> Iterator[bytes | memoryview]:
        def written(value: Any) -> Any:
            is_array = isinstance(value, np.ndarray)
            return json_array(np.ravel(value).astype(np.int64).data, value.ndim - 1) if is_array else value

        return json_object({key: written(value) for key, value in self.fields.items()}, b",\n ")

    def dumps(self) -> bytes:
        """As JSON text."""
        return b"".join(self._pieces())

    def save(self, path: FilePath) -> None:
        """Write the file whole or not at all, in gzip if its name ends in ".gz"."""
        write_file(path, packed(path, self._pieces()))

    def __repr__(self) -> str:
        return f"<Certificate of {len(self.fields['winning_starts']):,} winning starts>"
