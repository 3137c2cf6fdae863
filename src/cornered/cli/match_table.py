"""What `cornered match` says of a table of two sides."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

import cornered
from cornered.cli.listing import MOST_LISTED
from cornered.cli.match_graph import earlier_pairs, kept_line, pair_line
from cornered.cli.tables import has_capacities
from cornered.core.graphs.table import COLUMNS, ROWS, Table
from cornered.core.graphs.table_adapters import NOUNS
from cornered.core.streams.printing import json_array, plural
from cornered.formats import roster
from cornered.formats.two_sided import label_list
from cornered.matching.tables.conflicts import Conflict, described, in_a_list
from cornered.matching.tables.groups import MinimalGroups
from cornered.matching.tables.keeping import kept_edges
from cornered.matching.two_sided import BipartiteMatching

if TYPE_CHECKING:
    from cornered.proofs.certificate import Certificate

MOST_EXPLAINED = 5  # of each side, unless all are asked for
MOST_EDGES_EXPLAINED = 10**5  # Past this, explaining unasked would outlast the matching.


def conflict_fields(conflict: Conflict) -> dict[str, object]:
    return {key: getattr(conflict, key) for key in ("side", "rows", "columns", "needed", "available")}


class TableReport:
    def __init__(self, table: Table, options: Namespace) -> None:
        self.table, self.options = table, options
        self.nouns = table.headings or NOUNS
        self.earlier = self.kept = None
        if options.keep:
            sides = [(labels, label_list(labels)) for labels in table.labels]
            self.earlier = earlier_pairs(options.keep, table.headings, *sides)
            self.kept = kept_edges(table, self.earlier)
        self.plan = BipartiteMatching(table, self.kept)

    def _json_pairs(self, edges: NDArray[Any]) -> object:
        table = self.table
        if not all(labels.is_natural for labels in table.labels):
            return self.plan._named_pairs(edges)
        sides = (table.labels[side].spelled(table.positions(side, edges[:, side]).data) for side in (0, 1))
        return json_array(np.column_stack([*sides]).reshape(-1).data, 1)

    def _is_a_graph_too(self) -> bool:
        """Where only a header tells the sides apart, a label says which it is, and a set is one list."""
        if self.options.two_sided or has_capacities(self.options) or not self.table.headings:
            return False
        rows, columns = map(label_list, self.table.labels)
        return set(rows).isdisjoint(columns)

    def fields(self) -> dict[str, object]:
        plan, options, is_flat = self.plan, self.options, self._is_a_graph_too()
        sets = plan.decomposition._asdict() | ({"vertex_cover": plan.vertex_cover} if options.blocks else {})
        fields = {"size": plan.size, "pairs": self._json_pairs(plan._pairs)}
        fields |= {key: each.rows + each.columns if is_flat else each._asdict() for key, each in sets.items()}
        if options.blocks:
            fields["blocks"] = [block._asdict() for block in plan.blocks]
        if options.usable:
            fields |= {"usable": self._json_pairs(plan._usable), "forced": self._json_pairs(plan._forced)}
        for key in ("conflicts", "parts"):
            if getattr(options, key):
                fields[key] = streamed(map(conflict_fields, getattr(plan, key)))
        return fields

    def _texts(self, side: int, vertices: NDArray[Any]) -> list[str]:
        return list(map(str, self.table.named(side, vertices[:MOST_LISTED])))

    def _pair_line(self, edges: NDArray[Any]) -> str:
        ones, others = (self._texts(side, edges[:, side]) for side in (ROWS, COLUMNS))
        return pair_line(ones, others, len(edges))

    def _shortfall(self, side: int) -> Iterator[str]:
        short = self.plan._short(side)
        if not len(short):
            return
        names = list(map(in_a_list, self.table.named(side, short[:MOST_LISTED])))
        more = f" and {len(short) - len(names):,} more" * (len(short) > len(names))
        yield f"{self.nouns[side]} left short: {', '.join(names)}{more}"
        is_small = self.table.graph.start_array[self.table.shape[0]] <= MOST_EDGES_EXPLAINED
        tries = len(short) if self.options.conflicts else MOST_EXPLAINED * is_small
        is_named = np.zeros(self.table.graph.size, np.bool_)
        if tries:
            finder = MinimalGroups(self.plan._residual, side)
            for group in finder.groups(tries):
                is_named[group] = True
                yield f"  {described(finder, group)}"
        if not (is_named[short].all() or self.options.parts):
            option = "--conflicts" if tries < len(short) else "--parts"
            yield f"  ({option} explains {'the others' if tries else 'why'})"

    def summary(self) -> Iterator[str]:
        plan, options = self.plan, self.options
        rows, columns = (f"{count:,} ({noun})" for count, noun in zip(plan.shape, self.nouns, strict=True))
        shape = f"{rows} by {columns}" if self.table.headings else "{:,} by {:,}".format(*plan.shape)
        yield f"Table of {shape}: a maximum matching has {plural(plan.size, 'pair')}"
        if plan.size:
            yield self._pair_line(plan._pairs)
        if self.earlier is not None and self.kept is not None:
            yield kept_line(self.earlier, int(np.count_nonzero(self.kept & plan._used)))
        for side in (COLUMNS, ROWS):
            yield from self._shortfall(side)
        if options.parts:
            yield f"independent parts: {len(plan.parts):,}"
            yield from (f"  {part}" for part in plan.parts)
        if options.usable:
            yield f"usable: {self._pair_line(plan._usable)}"
            yield f"forced: {self._pair_line(plan._forced)}"
        if options.blocks:
            yield f"blocks: {len(plan.blocks):,}"

    def csv(self) -> Iterator[str]:
        return roster.lines_of(self.nouns, self.plan._named(*self.plan._pairs.T))

    def certificate(self) -> Certificate:
        return cornered.certify_matching(self.plan)


def streamed(items: Iterator[object]) -> Iterator[bytes]:
    """A JSON array that is never held whole: groups may overlap, and so be far longer than their table."""
    import json

    yield b"["
    for index, item in enumerate(items):
        yield b", " * bool(index) + json.dumps(item).encode()
    yield b"]"
