"""The path by which two maximum matchings differ. O(n)."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Ints, scratch_ints


def alternating_path(before: Ints, after: Ints, start: int) -> Ints:
    """From `start`, by a pair of `before` and then one of `after` in turn, for as long as there is one."""
    path = path_array = scratch_ints(len(before) + 2)
    place = start
    length = 0
    with cython.nogil:
        while place >= 0 and length < len(before):
            path[length] = place
            place = after[place] if length & 1 else before[place]
            length += 1
    return path_array[:length]
