"""`cornered check`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from cornered.cli import CHECK_FAILED, DONE
from cornered.cli.options import add_path
from cornered.cli.problems import add_problem
from cornered.contest import problem_named
from cornered.contest.problem import answer_to
from cornered.core.streams.files import read_file, source_name
from cornered.core.streams.printing import printable
from cornered.errors import InputError, naming_faults


def add_arguments(parser: ArgumentParser) -> None:
    add_problem(parser)
    add_path(parser, "input", metavar="INPUT")
    add_path(parser, "output", nargs="?", default="-", metavar="OUTPUT", help="(default: standard input)")


def run(options: Namespace) -> int:
    if options.input == options.output == "-":
        raise InputError("the input and the output cannot both be standard input")
    problem, data = problem_named(options.problem), read_file(options.input)
    with naming_faults(source_name(options.input)):
        answer = answer_to(problem, data)
    mistake = problem.check(data, answer, read_file(options.output))
    print(f"wrong: {printable(mistake)}" if mistake else "right")
    return CHECK_FAILED if mistake else DONE
