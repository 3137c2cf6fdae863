"""`cornered validate`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from cornered.cli import BAD_INPUT, CHECK_FAILED, DONE, complain, describe
from cornered.cli.options import add_path
from cornered.cli.problems import add_problem
from cornered.contest import problem_named
from cornered.contest.problem import broken_limit
from cornered.core.streams.files import read_file, source_name
from cornered.core.streams.printing import printable


def add_arguments(parser: ArgumentParser) -> None:
    add_problem(parser)
    add_path(parser, "inputs", nargs="*", default=["-"], metavar="INPUT", help="(default: standard input)")


def run(options: Namespace) -> int:
    problem, status = problem_named(options.problem), DONE
    for path in options.inputs:
        name = source_name(path)
        try:
            error = broken_limit(problem, read_file(path))
        except OSError as failure:
            complain(describe(failure))
            status = BAD_INPUT
            continue
        status = max(status, CHECK_FAILED if error else DONE)
        print(printable(f"invalid: {error.within(name)}" if error else f"valid: {name}"))
    return status
