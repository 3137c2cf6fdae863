"""Read JSON whose bulk is arrays of whole numbers, without making a Python object of each."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import Any

import numpy as np

from cornered.errors import InputError
from cornered.streams.scanner import Scanner

# A quote before a colon can only end a key, so no label can look like this.
LONG_ARRAY = rb'"(%s)":\s*(\[[][,0-9\s]{4096,}\])'
UNBRACKET = bytes.maketrans(b"[]", b"  ")
ITEMS = b"", b"[,]", b"[[,],[,]]"


def regular_array(text: bytes) -> Any:
    """Numbers, pairs of them, or pairs of pairs; or None."""
    frame = text.translate(None, b"0123456789 \t\r\n")
    depth = len(frame) - len(frame.lstrip(b"["))
    with suppress(IndexError, InputError):  # It is nested deeper, or has a number past 63 bits.
        item, numbers = ITEMS[depth - 1], Scanner(text.translate(UNBRACKET)).numbers
        count, extra = divmod(len(numbers), 2 ** (depth - 1))
        if not extra and frame == b"[" + (item + b",") * (count - 1) + item + b"]":
            return np.asarray(numbers).reshape(count, *[2] * (depth - 1))
    return None


def parse_json(data: bytes, *bulky: str) -> Any:
    """The values of the `bulky` keys may come as NumPy arrays."""
    arrays: dict[str, Any] = {}

    def set_aside(found: re.Match[bytes]) -> bytes:
        if (array := regular_array(found[2])) is None:
            return found[0]
        arrays[ticket := f"\0{len(arrays)}"] = array
        return json.dumps({found[1].decode(): {ticket: 0}}).encode()[1:-1] + b"\n" * found[0].count(b"\n")

    def bring_back(fields: dict[str, Any]) -> Any:
        return arrays.get(next(iter(fields), ""), fields)

    try:
        text = re.sub(LONG_ARRAY % "|".join(bulky).encode(), set_aside, data).decode("utf-8-sig")
        return json.loads(text, object_hook=bring_back)
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON: {error.msg}", line=error.lineno) from None
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text") from None
    except (ValueError, RecursionError):
        raise InputError("this JSON is nested too deeply, or has too long a number") from None
