"""What a solve leaves behind, in one form for every kind of board."""

from __future__ import annotations

from cornered.core.memory import Bytes
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING

METHODS = ("components", "matching", "search", "unknown")
COMPONENTS, MATCHING, SEARCH, NO_METHOD = range(4)
FROM_FLAGS = bytes([LOSING, WINNING]).ljust(256)
ONLY = [bytes(code) + b"\1" + bytes(255 - code) for code in range(4)]


def flags_of(codes: bytes, wanted: int) -> bytes:
    return codes.translate(ONLY[wanted])


def both(flags: bytes, mask: bytes) -> bytes:
    return (int.from_bytes(flags) & int.from_bytes(mask)).to_bytes(len(flags))


def with_unknown(methods: bytes, codes: bytes) -> bytes:
    """NO_METHOD has both bits set, so it overrides the method that was tried."""
    return (int.from_bytes(methods) | int.from_bytes(flags_of(codes, UNKNOWN)) * NO_METHOD).to_bytes(
        len(codes)
    )


class Verdicts:
    """WINNING, LOSING or UNKNOWN for each numbered place, and the method behind each, or behind all."""

    __slots__ = ("codes", "methods")

    def __init__(self, codes: bytes, methods: bytes | int) -> None:
        self.codes = codes
        self.methods = methods

    @classmethod
    def from_flags(cls, winning: Bytes, method: int) -> Verdicts:
        return cls(bytes(winning).translate(FROM_FLAGS), method)
