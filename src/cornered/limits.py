"""The sizes past which input is refused, before anything is allocated for it."""

from __future__ import annotations

from _contextvars import ContextVar

from cornered.errors import InputError

# Kernels index with 32 bits, and store an undirected edge as two arcs.
MAX_PLACES = 250_000_000
MAX_EDGES = 1_000_000_000
MAX_COUNTER = 10**12
MAX_ROW_COUNTER = 2**63 - 1
MAX_QUERIES = 10**11
MAX_FILE_BYTES = 4 * 2**30
# Maps a usual limit to a lower one, for as long as a server works for one request.
LOWERED: ContextVar[dict[int, int] | None] = ContextVar("lowered", default=None)


def check_size(count: int, what: str = "places", limit: int = MAX_PLACES) -> None:
    if lowered := LOWERED.get():
        limit = lowered.get(limit, limit)
    if count > limit:
        raise InputError(f"{count:,} {what} is past the limit of {limit:,}")
