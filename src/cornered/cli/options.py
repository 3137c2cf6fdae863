"""The options that several subcommands share."""

from __future__ import annotations

import os
import stat
from argparse import ArgumentParser, ArgumentTypeError, _ActionsContainer
from typing import Any

from cornered.errors import InputError

DEFAULT_BUDGET = 60.0


def add_path(parser: _ActionsContainer, *names: str, **settings: Any) -> None:
    """An argument that the shell completes with file names."""
    action: Any = parser.add_argument(*names, **settings)
    action.complete = {"bash": "_shtab_compgen_files", "zsh": "_files", "tcsh": "f"}


def seconds(text: str) -> float:
    if not float(text) >= 0:
        raise ArgumentTypeError("it must be 0 seconds or more")
    return float(text)


def add_budget(parser: ArgumentParser, default: float = DEFAULT_BUDGET) -> None:
    summary = f"the longest that a search may take (default {default:g})"
    parser.add_argument("--budget", type=seconds, default=default, metavar="SECONDS", help=summary)


def check_output(output: str, *sources: str | None) -> None:
    """Refuse to write to a file that is also read, under any name or through a redirection."""
    for source in filter(None, sources):
        try:
            written, read = os.stat(1 if output == "-" else output), os.stat(0 if source == "-" else source)
            is_same = stat.S_ISREG(written.st_mode) and os.path.samestat(written, read)
        except FileNotFoundError:  # A work file may be new.
            is_same = "-" not in (output, source) and os.path.realpath(output) == os.path.realpath(source)
        if is_same:
            name = "standard output" if output == "-" else output
            raise InputError("writing there would destroy a file that is read", name)
