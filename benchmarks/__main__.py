"""Time cornered beside its peers, and print the tables of docs/speed.md."""

import argparse
import re
import resource
from pathlib import Path

from benchmarks import counters, doors, games, judges, korean, matchings, rules, shedding, tables
from benchmarks.timing import HEADER, SHARED, Bench

GROUPS = {
    "p5652": judges.p5652,
    "p4055": judges.p4055,
    "judges": judges.others,
    "bipartite": matchings.bipartite,
    "general": matchings.general,
    "counters": counters.counters,
    "tables": tables.tables,
    "words": games.words,
    "korean": korean.korean,
    "korean-long": korean.korean_long,
    "shedding": shedding.shedding,
    "search": games.search,
    "rules": rules.rules,
    "play": games.play,
    "doors": doors.doors,
    "page": doors.page,
}
PAGE = Path(__file__).resolve().parents[1] / "docs" / "speed.md"


def table_line(cells: list[str]) -> str:
    line = f"| {' | '.join(cells)} |"
    print(line, flush=True)
    return line


def set_limits(group: str) -> None:
    """The recursive baselines need a deep stack, and the word baseline has no bound of its own on memory."""
    stack = 1 << 29 if group in ("p5652", "p4055") else 1 << 23
    memory = (
        resource.RLIM_INFINITY if group == "page" else 12 << 30
    )  # Chromium reserves far more than it uses.
    for kind, limit in ((resource.RLIMIT_STACK, stack), (resource.RLIMIT_AS, memory)):
        most = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (limit if most == resource.RLIM_INFINITY else most, most))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument(
        "groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default all but korean-long)"
    )
    parser.add_argument("--runs", type=int, default=9, help="how often each rival runs")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", default="", metavar="TEXT", help="run just the rows whose names hold this")
    choice.add_argument("--write", action="store_true", help="put the tables in docs/speed.md")
    options = parser.parse_args()
    if set(options.groups) - set(GROUPS) or not SHARED.is_dir():
        parser.error(f"choose among {', '.join(GROUPS)}, with the baselines and data in ../shared")
    for group in options.groups or [group for group in GROUPS if group != "korean-long"]:
        print(f"\n{group}\n")
        set_limits(group)
        lines = [table_line(HEADER), table_line(["---"] * len(HEADER))]
        lines += map(table_line, GROUPS[group](Bench(options.runs, options.only)))
        if options.write:
            before, after = re.split(rf"(?<=<!-- {group} -->\n)(?:\|.*\n)*", PAGE.read_text("utf-8"))
            PAGE.write_text(before + "\n".join([*lines, after]), "utf-8")


main()
