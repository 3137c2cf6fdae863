"""`cornered stress`."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from shlex import quote
from shutil import which
from textwrap import fill
from typing import TYPE_CHECKING

from cornered.cli import CHECK_FAILED, DONE
from cornered.cli.options import add_path, seconds
from cornered.cli.problems import add_problem, positive
from cornered.contest import problem_named
from cornered.contest.problem import Problem, checked_size, generate
from cornered.core.streams.files import write_file
from cornered.core.streams.printing import plural, printable
from cornered.errors import InputError

if TYPE_CHECKING:
    from cornered.contest.stress import Failure

LINES_SHOWN, COLUMNS_SHOWN = 20, 100


def add_arguments(parser: ArgumentParser) -> None:
    add_problem(parser)
    parser.usage = "%(prog)s PROBLEM [options] -- COMMAND [ARGUMENT ...]"
    add_path(parser, "command", nargs="+", metavar="COMMAND", help="your program, run with no shell")
    parser.add_argument("--seed", type=int, default=0, help="another seed tries other inputs (default 0)")
    summary = "the largest input, as for generate (default: the contest's)"
    parser.add_argument("--max-size", type=positive, metavar="SIZE", help=summary)
    parser.add_argument("--rounds", type=positive, default=1, metavar="N", help="try N times as many inputs")
    summary = "how long one run may take (default 3)"
    parser.add_argument("--time-limit", type=seconds, default=3, metavar="SECONDS", help=summary)
    summary = "how long to look for a smaller failing input (default 10)"
    parser.add_argument("--shrink-time", type=seconds, default=10, metavar="SECONDS", help=summary)
    summary = "where the failing input goes (default: a new PROBLEM-failure.in)"
    add_path(parser, "--save", metavar="FILE", help=summary)


@contextmanager
def status(text: str) -> Iterator[None]:
    """A line on standard error for as long as a step lasts, and only on a terminal."""
    shown, cleared = (text, "\r\x1b[K") if sys.stderr.isatty() else ("", "")
    print(shown, end="", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(cleared, end="", file=sys.stderr, flush=True)


def unused_path(name: str, data: bytes) -> str:
    """A name that overwrites nothing but the same input."""
    paths = (Path(f"{name}-failure{f'-{number}' if number > 1 else ''}.in") for number in count(1))
    return str(next(p for p in paths if not os.path.lexists(p) or (p.is_file() and p.read_bytes() == data)))


def show(title: str, text: bytes) -> None:
    lines = text.split(b"\n", LINES_SHOWN)
    rest = lines.pop() if len(lines) > LINES_SHOWN or not lines[-1] else b""
    print(f"\n{title}:{'' if lines else ' nothing'}")
    for line in lines:
        words = printable(line[:COLUMNS_SHOWN].rstrip(b"\r").decode(errors="replace"))
        print(f"    {words}{' ...' if len(line) > COLUMNS_SHOWN else ''}")
    if rest:
        print("    ... and", plural(rest.rstrip(b"\n").count(b"\n") + 1, "more line"))


def report(problem: Problem, failure: Failure, path: str) -> None:
    data, answer, result = failure
    print(f"{result.fault.capitalize()}: {printable(result.detail)}.")
    show(f"Input, saved as {printable(path)}", data)
    show("Your output", result.output)
    if result.errors:
        show("The end of your standard error", b"\n".join(result.errors.splitlines()[-LINES_SHOWN:]))
    show("Right output", answer)
    for paragraph in filter(None, problem.explain(data, answer, result.output).split("\n\n")):
        print(f"\n{fill(paragraph, COLUMNS_SHOWN, break_on_hyphens=False)}")


def search(problem: Problem, options: Namespace) -> Failure | None:
    from cornered.contest import running, stress  # They need an extra, which --help must not.

    largest = checked_size(problem, options.max_size)
    cases = list(stress.schedule(problem, options.seed, largest, options.rounds))
    running.adopt_orphans()
    program = running.Program(options.command, options.time_limit)
    for number, case in enumerate(cases, 1):
        with status(f"input {number} of {len(cases)}: {case.family}, size {case.size}"):
            failure = stress.attempt(problem, program, generate(problem, *case))
        if failure:
            # Said at once, so that Ctrl-C while shrinking does not lose the failure.
            name = printable(quote(options.problem))
            origin = f"{name} --seed {case.seed} --family {case.family} --size {case.size}"
            print(f"Failed on input {number}, to be shrunk from: cornered generate {origin}", flush=True)
            with status("shrinking"):
                return stress.shrunk(problem, program, failure, options.shrink_time)
    print(f"Passed {len(cases):,} inputs, up to size {largest:,}.")
    return None


def run(options: Namespace) -> int:
    problem, program = problem_named(options.problem), options.command[0]
    if " " in program and not which(program):
        raise InputError(f"there is no program {program!r}: a command's words follow -- with no quotes")
    failure = search(problem, options)
    if not failure:
        return DONE
    path = options.save or unused_path(Path(options.problem).stem, failure.data)
    write_file(path, [failure.data])
    report(problem, failure, path)
    return CHECK_FAILED
