"""Shrink a failing input of any size, with Hypothesis.

A problem's `reduce` offers kinds of parts: rows, queries, edges. Each kind is cut into blocks, and Hypothesis
finds the fewest blocks that must stay. The blocks get finer whenever none can go.
"""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from cornered.contest.problem import Problem, broken_limit
from cornered.core.dice import Mask
from cornered.core.extras import needs_extra

with needs_extra():
    from hypothesis import HealthCheck, Phase, configuration, errors, find, settings, strategies

BLOCKS_AT_ONCE = 16


class OutOfTime(BaseException):
    """Not an Exception, so that Hypothesis lets it through at once."""


class Shrinker:
    def __init__(self, problem: Problem, data: bytes, fails: Callable[[bytes], bool], seconds: float) -> None:
        self.problem = problem
        self.data = data  # the latest input that failed
        self.fails = fails
        self.deadline = time.monotonic() + seconds
        self.passed: set[bytes] = set()  # the digests of the inputs tried in vain

    def counts(self) -> list[int]:
        """How many parts there are of each kind."""
        counts = []

        def keep(count: int) -> Mask:
            counts.append(count)
            return np.ones(count, np.bool_)

        self.problem.reduce(self.data, keep)
        return counts

    def without(self, data: bytes, kind: int, first: int, width: int, blocks: bytes) -> bytes:
        """Drop the blocks whose byte is 0. They are `width` parts each, from part `first` of this kind on."""
        asked = itertools.count()

        def keep(count: int) -> Mask:
            kept = np.ones(count, np.bool_)
            if next(asked) == kind:
                window = kept[first : first + width * len(blocks)]
                window[:] = np.frombuffer(blocks, np.uint8).repeat(width)[: len(window)]
            return kept

        return self.problem.reduce(data, keep)

    def still_fails(self, candidate: bytes) -> bool:
        if time.monotonic() > self.deadline:
            raise OutOfTime
        key = sha256(candidate).digest()
        if key in self.passed or broken_limit(self.problem, candidate) or not self.fails(candidate):
            self.passed.add(key)
            return False
        self.data = candidate
        return True

    def thin(self, kind: int, first: int, width: int, count: int) -> None:
        # Random bytes are seldom 0, so Hypothesis soon meets the whole input, and shrinks from there.
        data, known = self.data, {}

        def fails(blocks: bytes) -> bool:
            flags = bytes(map(bool, blocks))
            if flags not in known:
                candidate = data if all(flags) else self.without(data, kind, first, width, flags)
                known[flags] = candidate in (data, self.data) or self.still_fails(candidate)
            return known[flags]

        rules = settings(
            database=None, phases=[Phase.generate, Phase.shrink], suppress_health_check=list(HealthCheck)
        )
        with suppress(errors.NoSuchExample):
            find(strategies.binary(min_size=count, max_size=count), fails, settings=rules, random=Random(0))

    def sweep(self, blocks: int) -> None:
        kind = 0
        while kind < len(counts := self.counts()):
            before, width = self.data, max(-(-counts[kind] // blocks), 1)
            # From the back, so that what is dropped does not move the parts still to be tried.
            for first in reversed(range(0, counts[kind], width * BLOCKS_AT_ONCE)):
                self.thin(kind, first, width, min(-((first - counts[kind]) // width), BLOCKS_AT_ONCE))
            kind += self.data == before  # Stay with a kind for as long as it gives way.


def shrink(problem: Problem, data: bytes, fails: Callable[[bytes], bool], seconds: float) -> None:
    """Call `fails` on ever smaller valid inputs. The last for which it is true is the result."""
    shrinker, blocks = Shrinker(problem, data, fails, seconds), 2
    with TemporaryDirectory() as home, suppress(OutOfTime):
        configuration.set_hypothesis_home_dir(home)  # It would keep caches in the user's folder.
        while True:
            before = shrinker.data
            shrinker.sweep(blocks)
            if shrinker.data == before:
                if blocks >= max(shrinker.counts()):
                    return
                blocks *= 4
