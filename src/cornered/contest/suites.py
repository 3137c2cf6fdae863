"""A whole suite of inputs and answers, laid out for online-judge-tools or as a Kattis problem package."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from cornered.contest.answers import same_words
from cornered.contest.own import OwnProblem
from cornered.contest.problem import Problem, answer_to, checked_size, families, generate
from cornered.core.streams.files import write_file
from cornered.errors import InputError

SAMPLES = 2
OWN_FILE = "own_problem.py"
INPUT_VALIDATOR = """#!/bin/sh
cornered validate {name} && exit 42
exit 43
"""
OUTPUT_VALIDATOR = """#!/bin/sh
cornered check {name} "$1" - > "$3/judgemessage.txt"
case $? in
0) exit 42 ;;
1) exit 43 ;;
*) exit 1 ;;
esac
"""
OJ_CHECKER = """#!/bin/sh
exec cornered check {name} "$1" "$2"
"""


def cases(problem: Problem, seed: int, largest: int) -> Iterator[tuple[str, bytes]]:
    """Named inputs: the samples, then every family at a small size and at the largest."""
    small = max(min(8, largest // 2), 1)
    plan = [("random", min(size, small)) for size in range(3, 3 + SAMPLES)] + [("smallest", 1)]
    for size in sorted({small, largest}):
        plan += [
            (family, size) for family in ["random", "random", *families(problem)] if family != "smallest"
        ]
    for number, (family, size) in enumerate(plan, 1):
        yield f"{number:02}-{family}-{size}", generate(problem, 100 * seed + number, family, size)


def script_files(path: str, script: str, name: str, problem: Problem) -> dict[str, bytes]:
    """A script that calls on the problem. A setter's own goes with it, so that the suite can be moved."""
    if not isinstance(problem, OwnProblem):
        return {path: script.format(name=name).encode()}
    script = script.format(name=f'"$(dirname "$0")/{OWN_FILE}"')
    return {path: script.encode(), str(Path(path).with_name(OWN_FILE)): problem.source}


def support_files(name: str, problem: Problem, layout: str) -> dict[str, bytes]:
    has_many_answers = problem.check is not same_words
    if layout == "oj":
        return script_files("check", OJ_CHECKER, name, problem) if has_many_answers else {}
    rule = "validation: custom" if has_many_answers else "validator_flags: case_sensitive"
    files = {"problem.yaml": f"{rule}\n".encode()}
    validators = {"input": INPUT_VALIDATOR} | ({"output": OUTPUT_VALIDATOR} if has_many_answers else {})
    for kind, script in validators.items():
        files |= script_files(f"{kind}_validators/cornered/run", script, name, problem)
        files[f"{kind}_validators/cornered/build"] = b"#!/bin/sh\n"  # problemtools needs one
    return files


def write_suite(name: str, problem: Problem, folder: Path, layout: str, seed: int, size: int | None) -> int:
    """Return the number of cases. Nothing is written if any file is in the way."""
    support = support_files(name, problem, layout)
    files = dict(support)
    for index, (stem, data) in enumerate(cases(problem, seed, checked_size(problem, size))):
        group = "test" if layout == "oj" else "data/sample" if index < SAMPLES else "data/secret"
        files[f"{group}/{stem}.in"] = data
        files[f"{group}/{stem}.{'out' if layout == 'oj' else 'ans'}"] = answer_to(problem, data)
    for path, content in files.items():
        if (folder / path).exists() and (folder / path).read_bytes() != content:
            raise InputError(f"{folder / path} exists and would change: remove it, or choose another folder")
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / path, [content])
        if content.startswith(b"#!"):
            (folder / path).chmod(0o755)
    return (len(files) - len(support)) // 2
