"""What `cornered match` says of a graph or a maze, and the parts of that which a table shares."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import cornered
from cornered.boards.network import NetworkBoard
from cornered.boards.notation import as_json, json_places
from cornered.cli import complain
from cornered.cli.listing import MOST_LISTED, shortened
from cornered.core.edges import Numbers
from cornered.core.places import Naming
from cornered.core.streams.files import read_file, source_name
from cornered.core.streams.printing import json_array, plural
from cornered.errors import InputError
from cornered.formats import roster
from cornered.formats.delimited.ends import look_of

if TYPE_CHECKING:
    from cornered.proofs.certificate import Certificate

MEANINGS = {
    "deficient": "left out by some maximum matching",
    "barrier": "their other neighbours",
    "rest": "always matched among themselves",
}


def earlier_pairs(
    path: str, headings: tuple[str, str] | None, *sides: tuple[Naming[Any], Iterable[Any]]
) -> list[tuple[Any, Any]]:
    """The pairs of a file whose ends are still among the labels of each side."""
    pairs = roster.read(read_file(path), source_name(path), headings)
    firsts, seconds = ({look_of(naming.text(label)): label for label in labels} for naming, labels in sides)
    found = [(firsts.get(look_of(one)), seconds.get(look_of(other))) for one, other in pairs]
    known = [pair for pair in found if None not in pair]
    if not known and len(pairs) > 1:
        complain(f"{source_name(path)}: nothing is kept, as no pair has both its labels where they belong")
    return known


def pair_line(ones: Iterable[str], others: Iterable[str], count: int) -> str:
    pairs = [f"{one} - {other}" for one, other in zip(ones, others, strict=True)]
    return shortened(pairs, count, "; ") or "none"


def kept_line(earlier: list[tuple[Any, Any]], kept: int) -> str:
    return f"kept {kept:,} of the {plural(len(set(earlier)), 'earlier pair')} whose labels are still there"


class GraphReport:
    def __init__(self, board: NetworkBoard[Any], options: Namespace) -> None:
        if options.conflicts or options.parts:
            raise InputError("--conflicts and --parts are for a table of two sides: give --two-sided")
        self.board, self.options = board, options
        side = board._naming, board.places()
        self.earlier = earlier_pairs(options.keep, None, side, side) if options.keep else None
        self.matching = cornered.maximum_matching(board, keep=self.earlier)

    def _texts(self, numbers: Numbers) -> list[str]:
        return list(map(self.board._naming.text, self.board._naming.labels(numbers.data)))

    def _pair_line(self, numbers: Numbers) -> str:
        ends = self._texts(numbers[: 2 * MOST_LISTED])
        return pair_line(ends[::2], ends[1::2], len(numbers) // 2)

    def _choices(self) -> dict[str, Numbers]:
        if not self.options.usable:
            return {}
        return dict(zip(("usable", "forced"), self.matching._usable_and_forced, strict=True))

    def fields(self) -> dict[str, object]:
        board, matching = self.board, self.matching
        fields = {"size": matching.size, "pairs": json_places(board, matching._numbered[0].data, paired=True)}
        if board._network.counters is not None:
            fields["times"] = json_array(matching.times.data)
        for key, group in matching.decomposition._asdict().items():
            fields[key] = json_places(board, group._numbers)
        fields |= {key: json_places(board, ends.data, paired=True) for key, ends in self._choices().items()}
        if self.options.blocks:
            fields["vertex_cover"] = json_places(board, matching.vertex_cover._numbers)
            fields["blocks"] = [
                {
                    key: [as_json(board, each) for each in side.tolist()]
                    for key, side in block._asdict().items()
                }
                for block in matching.blocks
            ]
        return fields

    def summary(self) -> Iterator[str]:
        matching = self.matching
        yield f"{repr(self.board)[1:-1]}: a maximum matching has {plural(matching.size, 'pair')}"
        if matching.size:
            yield self._pair_line(matching._numbered[0])
        if self.earlier is not None:
            earlier = [(min(pair, key=repr), max(pair, key=repr)) for pair in self.earlier]
            yield kept_line(earlier, sum(matching.mate[one] == other for one, other in set(earlier)))
        for key, group in matching.decomposition._asdict().items():
            yield f"{key}: {len(group):,} ({MEANINGS[key]})"
        yield from (f"{key}: {self._pair_line(ends)}" for key, ends in self._choices().items())
        if self.options.blocks:
            yield f"blocks: {len(matching.blocks):,}"

    def csv(self) -> Iterator[str]:
        naming, numbers = self.board._naming, self.matching._numbered[0]
        ends = self._texts(numbers) if naming.label_shape else naming.labels(numbers.data)
        columns = {"source": ends[::2], "target": ends[1::2]}
        if self.board._network.counters is not None:
            columns["times"] = self.matching.times.tolist()
        return roster.lines_of([*columns], columns.values())

    def certificate(self) -> Certificate:
        """The board's own, with these pairs. Its `size` tells `verify` that they are what matters."""
        from cornered.proofs.names import written

        if self.board.directed:
            raise InputError("a matching's certificate needs two-way moves: give a graph --no-directed")
        fields = {**cornered.certify(self.board).fields, "size": self.matching.size}
        if self.earlier is not None:
            fields["pairs"] = written(self.board._naming, self.matching._numbered[0], paired=True)
        return cornered.Certificate(fields)
