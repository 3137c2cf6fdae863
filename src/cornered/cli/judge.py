"""`cornered judge`. It imports little, because start-up is most of a small run."""

from __future__ import annotations

from cornered.cli import DONE
from cornered.contest import problem_named
from cornered.core.streams.files import map_file, source_name, write_file
from cornered.errors import naming_faults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    from cornered.cli.options import add_path
    from cornered.cli.problems import add_problem

    add_problem(parser)
    add_path(parser, "input", nargs="?", default="-", metavar="INPUT", help="(default: standard input)")


def judge(name: str, path: str) -> int:
    problem = problem_named(name)
    with naming_faults(source_name(path)):
        write_file("-", problem.judge(map_file(path)))
    return DONE


def run(options: Namespace) -> int:
    return judge(options.problem, options.input)
