"""The table of subcommands. Each is a module with `add_arguments(parser)` and `run(options) -> status`."""

from __future__ import annotations

import argparse
from importlib import import_module

import cornered

COMMANDS = {
    "solve": "find the winning starts of a board",
    "row": "answer range queries on a row of counters",
    "match": "find a maximum matching and its decomposition",
    "verify": "check a certificate against its board",
    "explain": "say why a start wins or loses",
    "draw": "draw a board as SVG or PNG",
    "advise": "say what to play now",
    "play": "play a board in the terminal",
    "serve": "open the web page",
    "judge": "print a contest problem's answer",
    "generate": "make test inputs for a contest problem",
    "validate": "say whether an input keeps a contest's limits",
    "check": "say whether an output is right for an input",
    "stress": "find the smallest input that breaks a solution",
    "design": "make a maze puzzle, or list the walls that decide one",
    "completion": "print a shell completion script",
}


def build(only: str | None = None) -> argparse.ArgumentParser:
    """The whole parser; or, to start quickly, one that knows the options of `only` alone."""
    parser = argparse.ArgumentParser(prog="cornered", description="Solve token-moving games exactly.")
    parser.add_argument("--version", action="version", version=f"cornered {cornered.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in [only] if only in COMMANDS else list(COMMANDS):
        summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if only in (None, name):
            module = import_module(f"cornered.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run, build_parser=build)
    return parser


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = build(arguments[0] if arguments else "")
    options, rest = parser.parse_known_args(arguments or ["--help"])
    if rest and (not hasattr(options, "files") or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:  # argparse sees only the first run of files, and not those after an option.
        options.files += rest
    return options
