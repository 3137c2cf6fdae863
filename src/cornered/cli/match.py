"""`cornered match`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import Any

import cornered
from cornered.boards.base import Board
from cornered.boards.network import NetworkBoard
from cornered.boards.notation import as_json, as_text, json_places
from cornered.cli import DONE
from cornered.cli.batch import run_files
from cornered.cli.inputs import Source, add_reading_options, read_matchable, tell_cautions
from cornered.cli.listing import MOST_LISTED, shortened
from cornered.cli.options import add_path
from cornered.core.streams.files import write_file
from cornered.core.streams.printing import json_array, json_object, plural
from cornered.errors import InputError
from cornered.formats.two_sided import TwoSided

MEANINGS = {
    "deficient": "left out by some maximum matching",
    "barrier": "their other neighbours",
    "rest": "always matched among themselves",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_path(
        parser, "files", nargs="+", metavar="FILE", help="a graph, maze or matrix; many give a JSON line each"
    )
    parser.add_argument("--json", action="store_true", help="print the pairs and the decomposition as JSON")
    parser.add_argument(
        "--blocks", action="store_true", help="add a vertex cover and the blocks (bipartite only)"
    )
    add_reading_options(parser)


def graph_fields(board: NetworkBoard[Any], blocks: bool) -> dict[str, object]:
    matching = cornered.maximum_matching(board)
    fields = {"size": matching.size, "pairs": json_places(board, matching._numbered[0].data, paired=True)}
    if board._network.counters is not None:
        fields["times"] = json_array(matching.times.data)
    fields |= {
        key: json_places(board, group.numbers) for key, group in matching.decomposition._asdict().items()
    }
    if blocks:
        fields["vertex_cover"] = json_places(board, matching.vertex_cover.numbers)
        fields["blocks"] = [
            {
                side: [as_json(board, place) for place in places.tolist()]
                for side, places in block._asdict().items()
            }
            for block in matching.blocks
        ]
    return fields


def matrix_fields(matrix: Any, blocks: bool) -> dict[str, object]:
    def from_one(sides: Any) -> dict[str, list[int]]:
        return {side: (numbers + 1).tolist() for side, numbers in sides._asdict().items()}

    matching = cornered.maximum_bipartite_matching(matrix)
    fields = {"size": matching.size, "pairs": json_array((matching.pairs + 1).reshape(-1).data, 1)}
    fields |= {key: from_one(sides) for key, sides in matching.decomposition._asdict().items()}
    if blocks:
        fields |= {
            "vertex_cover": from_one(matching.vertex_cover),
            "blocks": list(map(from_one, matching.blocks)),
        }
    return fields


def summary(data: Any, blocks: bool) -> list[str]:
    matching: Any
    if isinstance(data, NetworkBoard):
        matching, title = cornered.maximum_matching(data), repr(data)[1:-1]
        ends = [
            as_text(data, end) for end in data._naming.labels(matching._numbered[0][: 2 * MOST_LISTED].data)
        ]
        count, sizes = len(matching.times), [len(group) for group in matching.decomposition]
    else:
        matching, title = (
            cornered.maximum_bipartite_matching(data),
            "Matrix of {:,} by {:,}".format(*data.shape),
        )
        ends = [str(end + 1) for end in matching.pairs[:MOST_LISTED].flat]
        count, sizes = matching.size, [len(rows) + len(columns) for rows, columns in matching.decomposition]
    lines = [f"{title}: a maximum matching has {plural(matching.size, 'pair')}"]
    if count:
        lines.append(
            shortened(
                [f"{one} - {other}" for one, other in zip(ends[::2], ends[1::2], strict=True)], count, "; "
            )
        )
    lines += [f"{key}: {size:,} ({MEANINGS[key]})" for key, size in zip(MEANINGS, sizes, strict=True)]
    if blocks:
        lines.append(f"blocks: {len(matching.blocks):,}")
    return lines


def matchable(source: Source, data: Any) -> Any:
    if isinstance(data, TwoSided):
        from scipy.sparse import coo_array

        return coo_array(([1] * len(data.ends), data.ends.T), (len(data.rows), len(data.columns)))
    if isinstance(data, Board) and not isinstance(data, NetworkBoard):
        raise InputError(
            f"this is a {data.kind}, and only a graph, a maze or a matrix is matched", source.name
        )
    return data


def match_one(source: Source, options: Namespace) -> tuple[dict[str, object], int]:
    data = matchable(source, tell_cautions(read_matchable(source, options)))
    return (graph_fields if isinstance(data, NetworkBoard) else matrix_fields)(data, options.blocks), DONE


def show(source: Source, options: Namespace) -> int:
    if options.json:
        write_file("-", json_object(match_one(source, options)[0]))
    else:
        reading = read_matchable(source, options)
        lines = summary(matchable(source, reading.subject), options.blocks)
        print(*lines, *filter(None, [reading.account]), sep="\n")
    return DONE


def run(options: Namespace) -> int:
    return run_files(options, match_one, show)
