"""The arguments that the contest subcommands share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter

from cornered.contest import PROBLEMS


class Names(list[str]):
    """The built-in names, for shells to complete. Anything else is left for `problem_named` to judge."""

    def __contains__(self, name: object) -> bool:
        return True


def problem_argument(text: str) -> str:
    return text.lower() if text.lower() in PROBLEMS else text


def add_problem(parser: ArgumentParser) -> None:
    summary = "a name below, or a Python file that defines generate(random, size) and answer(text)"
    argument = parser.add_argument("problem", type=problem_argument, metavar="PROBLEM", help=summary)
    argument.choices = Names(PROBLEMS)
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "problems:\n" + "\n".join(f"  {name:20}{summary}" for name, summary in PROBLEMS.items())


def positive(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("it must be 1 or more")
    return int(text)
