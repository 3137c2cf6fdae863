"""The arguments that the contest subcommands share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter

from cornered.contest import PROBLEMS


def add_problem(parser: ArgumentParser) -> None:
    parser.add_argument("problem", type=str.lower, choices=PROBLEMS, metavar="PROBLEM", help="listed below")
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "problems:\n" + "\n".join(f"  {name:20}{summary}" for name, summary in PROBLEMS.items())


def positive(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("it must be 1 or more")
    return int(text)
