"""Time cornered beside its peers, and print the tables of docs/speed.md."""

import argparse
import re
import resource
from pathlib import Path

from benchmarks import doors, games, judges, matchings
from benchmarks.timing import HEADER, SHARED, Bench

GROUPS = {
    "p5652": judges.p5652,
    "p4055": judges.p4055,
    "judges": judges.others,
    "bipartite": matchings.bipartite,
    "general": matchings.general,
    "words": games.words,
    "search": games.search,
    "play": games.play,
    "doors": doors.doors,
}
PAGE = Path(__file__).resolve().parents[1] / "docs" / "speed.md"


def table_line(cells: list[str]) -> str:
    line = f"| {' | '.join(cells)} |"
    print(line, flush=True)
    return line


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument(
        "groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default all)"
    )
    parser.add_argument("--runs", type=int, default=9, help="how often each rival runs")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", default="", metavar="TEXT", help="run just the rows whose names hold this")
    choice.add_argument("--write", action="store_true", help="put the tables in docs/speed.md")
    options = parser.parse_args()
    if set(options.groups) - set(GROUPS) or not SHARED.is_dir():
        parser.error(f"choose among {', '.join(GROUPS)}, with the baselines and data in ../shared")
    # The recursive baselines need a deep stack, and the word baseline has no bound of its own on memory.
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    resource.setrlimit(resource.RLIMIT_AS, (12 << 30, resource.getrlimit(resource.RLIMIT_AS)[1]))
    for group in options.groups or GROUPS:
        print(f"\n{group}\n")
        lines = [table_line(HEADER), table_line(["---"] * len(HEADER))]
        lines += map(table_line, GROUPS[group](Bench(options.runs, options.only)))
        if options.write:
            before, after = re.split(rf"(?<=<!-- {group} -->\n)(?:\|.*\n)*", PAGE.read_text("utf-8"))
            PAGE.write_text(before + "\n".join([*lines, after]), "utf-8")


main()
