"""`cornered verify`."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from typing import Any

import numpy as np

import cornered
from cornered.cli import CHECK_FAILED, DONE, complain
from cornered.cli.inputs import Source, add_reading_options, load_board, tell_cautions
from cornered.cli.options import add_path
from cornered.cli.tables import add_table_options, has_capacities, read_subject
from cornered.core.graphs.table import Table
from cornered.core.streams.printing import plural
from cornered.errors import CertificateError, InputError, naming_faults
from cornered.proofs import tables
from cornered.proofs.certificate import Certificate

# A quote before a colon can only end a key, so no label can look like this.
IS_OF_A_TABLE = re.compile(rb'"format"\s*:\s*"%s"' % tables.FORMAT.encode())


def add_arguments(parser: ArgumentParser) -> None:
    add_path(
        parser, "file", metavar="FILE", help="the board or table, with the options that it was read under"
    )
    add_path(parser, "certificate", metavar="CERTIFICATE", help="what `solve` or `match --certificate` wrote")
    add_table_options(parser)
    add_reading_options(parser)


def load_certificate(source: Source) -> Certificate:
    data = source.read()
    with naming_faults(source.name):
        return (tables.MatchingCertificate if IS_OF_A_TABLE.search(data) else Certificate).loads(data)


def proved_pairs(certificate: Certificate, options: Namespace) -> int:
    subject: Any = tell_cautions(read_subject(Source(options.file), options))
    is_of_a_table = isinstance(certificate, tables.MatchingCertificate)
    if isinstance(subject, Table) != is_of_a_table:
        kind, option = ("a table", "--two-sided") if is_of_a_table else ("a graph", "--one-sided")
        raise CertificateError(f"it is for {kind}: give {option}, as `match` had")
    if isinstance(certificate, tables.MatchingCertificate):
        return tables.check(subject, certificate)
    if subject.directed:
        raise CertificateError("it is for two-way moves: give --no-directed, as `match` had")
    cornered.verify(subject, certificate)
    fields = certificate.fields
    return sum(np.ravel(fields["times"]).tolist()) if "times" in fields else len(fields["pairs"])


def proved_lines(certificate: Certificate, options: Namespace) -> list[str]:
    if isinstance(certificate, tables.MatchingCertificate) or "size" in certificate.fields:
        size = proved_pairs(certificate, options)
        if certificate.fields.get("size", size) != size:
            raise CertificateError(f'its "size" is not the {size:,} that its pairs add up to')
        return [f"Proved: a maximum matching of {plural(size, 'pair')}."]
    if has_capacities(options):
        raise InputError("capacities apply only to the certificate of a table")
    proved = cornered.verify(load_board(options.file, options), certificate)
    drawn = f", {plural(proved.drawn, 'drawn start')}" if proved.drawn else ""
    winning, losing = plural(proved.winning, "winning start"), plural(proved.losing, "losing start")
    lines = [f"Proved: {winning}{drawn} and {losing}."]
    if proved.uncovered:
        lines.append(f"Not covered: {plural(proved.uncovered, 'start')} that the search left unknown.")
    return lines


def run(options: Namespace) -> int:
    source = Source(options.certificate)
    try:
        print(*proved_lines(load_certificate(source), options), sep="\n")
    except CertificateError as error:
        complain(f"{source.name}: rejected: {error}")
        return CHECK_FAILED
    return DONE
