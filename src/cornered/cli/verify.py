"""`cornered verify`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import cornered
from cornered.cli import CHECK_FAILED, DONE, complain
from cornered.cli.inputs import add_reading_options, load_board
from cornered.cli.options import add_path
from cornered.core.streams.files import source_name
from cornered.core.streams.printing import plural
from cornered.errors import CertificateError


def add_arguments(parser: ArgumentParser) -> None:
    add_path(parser, "file", metavar="FILE", help="the board, with the options that it was solved under")
    add_path(parser, "certificate", metavar="CERTIFICATE", help="what `solve --certificate` wrote")
    add_reading_options(parser)


def run(options: Namespace) -> int:
    try:
        proved = cornered.verify(load_board(options.file, options), options.certificate)
    except CertificateError as error:
        complain(f"{source_name(options.certificate)}: rejected: {error}")
        return CHECK_FAILED
    print(f"Proved: {plural(proved.winning, 'winning start')} and {plural(proved.losing, 'losing start')}.")
    if proved.uncovered:
        print(f"Not covered: {plural(proved.uncovered, 'start')} that only a search can settle.")
    return DONE
