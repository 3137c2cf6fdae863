"""`cornered completion`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from cornered.cli import DONE


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "tcsh"])


def run(options: Namespace) -> int:
    import shtab

    print(shtab.complete(options.build_parser(), options.shell))
    return DONE
