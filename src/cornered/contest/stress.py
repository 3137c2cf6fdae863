"""Run a program against the judge, from tiny inputs to full size, and shrink the first that it fails."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cornered.contest.problem import Problem, answer_to, families
from cornered.contest.running import Program, Run
from cornered.contest.shrinking import shrink

TINY = 12
TINY_CASES = 32


class Case(NamedTuple):
    """The arguments of `generate`."""

    seed: int
    family: str
    size: int


class Failure(NamedTuple):
    data: bytes
    answer: bytes
    run: Run


def schedule(problem: Problem, seed: int, largest: int, rounds: int) -> Iterator[Case]:
    """Every family at each size. Tiny inputs are cheap and show most mistakes, so they get the most runs."""
    aimed = [family for family in families(problem) if family != "smallest"]
    sizes = sorted(
        {*range(1, TINY + 1), *(step * 10**power for power in range(1, 8) for step in (3, 10)), largest}
    )
    yield Case(seed, "smallest", 1)
    for size in sizes[: sizes.index(largest) + 1]:
        is_tiny = 1 < size <= min(TINY, problem.FULL_SIZE // 2)
        mix = aimed + ["random"] * (TINY_CASES - len(aimed) if is_tiny else 1)
        for index, family in enumerate(mix * rounds):
            yield Case(seed * 10**6 + index, family, size)


def attempt(problem: Problem, program: Program, data: bytes) -> Failure | None:
    answer, run = answer_to(problem, data), program.run(data)
    if not run.fault and (mistake := problem.check(data, answer, run.output)):
        run = run._replace(fault="wrong answer", detail=mistake)
    return Failure(data, answer, run) if run.fault else None


def shrunk(problem: Problem, program: Program, failure: Failure, seconds: float) -> Failure:
    """The smallest input found in the time on which the program fails in the same way."""

    def fails(data: bytes) -> bool:
        nonlocal failure
        again = attempt(problem, program, data)
        if again is None or again.run.fault != failure.run.fault:
            return False
        failure = again
        return True

    shrink(problem, failure.data, fails, seconds)
    return failure
