"""The contest problems. Each is one module, and `Problem` says what it holds."""

from __future__ import annotations

from cornered.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Problem

PROBLEMS = {
    "p5652": "range games on a row of counters (Luogu P5652)",
    "p4055": "the winning starts of a maze (Luogu P4055)",
    "cf1076g": "range games on a changing row (Codeforces 1076G)",
    "p1971": "the mistakes in a sliding game (Luogu P1971)",
    "p4617": "the winner from each peak of a trail map (Luogu P4617)",
    "combination-lock": "turning the rings of a lock (Codeforces Gym 102832H)",
    "king": "a king that never returns (Google Code Jam 2008)",
    "bipartite-matching": "a maximum matching of a bipartite graph (Library Checker)",
    "general-matching": "a maximum matching of any graph (Library Checker)",
    "abc209e": "a word chain with draws (AtCoder ABC209 E)",
    "poj2425": "several tokens on an acyclic graph (POJ 2425)",
}


def problem_named(name: str) -> Problem:
    """A built-in name, or the path of a setter's Python file, which is run."""
    if name.lower().endswith(".py"):
        from cornered.contest.own import OwnProblem

        return OwnProblem(name)
    if name.lower() not in PROBLEMS:
        raise InputError(f"there is no problem {name!r}: choose {', '.join(PROBLEMS)}, or give a .py file")
    module = name.lower().replace("-", "_")
    return __import__(f"cornered.contest.problems.{module}", fromlist=["judge"])
