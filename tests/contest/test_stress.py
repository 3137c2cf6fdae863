import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from cornered.contest import problem_named
from cornered.contest.problem import answer_to, broken_limit

PYTHON = [sys.executable, "-S", "-I", "-c"]
WRONG = [
    ("p4055", "greedy"),
    ("p4055", "unmatched-only"),
    ("p4055", "rows-run-together"),
    ("king", "no-blossoms"),
    ("general-matching", "no-blossoms"),
    ("bipartite-matching", "greedy"),
    ("p4617", "one-step"),
    ("combination-lock", "no-wrap"),
    ("p1971", "revisits"),
    ("cf1076g", "always-flip"),
    ("p5652", "no-single-place"),
    ("p5652", "max-for-min"),
    ("p5652", "short-reach"),
    ("p5652", "no-swap"),
]
# It leaves one child in its own group and one in a new session, and notes all three.
FORKS = """
import os, sys, time
for new_session in (False, True):
    if (child := os.fork()) == 0:
        if new_session:
            os.setsid()
        time.sleep(60)
        os._exit(0)
    print(child, os.getpid(), file=open("pids", "a"), flush=True)
time.sleep(float(sys.argv[1]))
"""


@pytest.fixture(scope="module")
def solutions(tmp_path_factory):
    program = tmp_path_factory.mktemp("wrong") / "solutions"
    subprocess.run(
        ["g++", "-O1", Path(__file__).parent / "wrong" / "solutions.cpp", "-o", program], check=True
    )
    return program


@pytest.fixture
def stress(command, tmp_path):
    """With limits that a busy machine cannot reach. A test's own options come later, and so prevail."""
    patient = ["--time-limit", 60, "--shrink-time", 60]
    return lambda name, *arguments: command("stress", name, *patient, *arguments, cwd=tmp_path)


def places(name, data):
    words = data.split()
    if name in ("p4055", "king"):
        return data.count(b".") + data.count(b"K")
    if name == "combination-lock":
        return int(words[0]) * 10 ** int(words[1])
    first, second = int(words[0]), int(words[1])
    return {"p1971": first * second, "bipartite-matching": first + second, "p4617": 2 * first}.get(
        name, first
    )


@pytest.mark.parametrize(("name", "mistake"), WRONG)
def test_catches_and_shrinks(stress, solutions, tmp_path, name, mistake):
    done = stress(name, "--", solutions, name, mistake)
    assert (done.returncode, done.stderr) == (1, "")
    assert all(part in done.stdout for part in ("Wrong answer", "Your output", "Right output", " start"))
    assert os.listdir(tmp_path) == [f"{name}-failure.in"]
    problem, data = problem_named(name), (tmp_path / f"{name}-failure.in").read_bytes()
    assert broken_limit(problem, data) is None
    assert places(name, data) <= 12
    output = subprocess.run([solutions, name, mistake], input=data, capture_output=True).stdout
    assert problem.check(data, answer_to(problem, data), output)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_missing_blossom_shows_on_tiny_graphs(stress, solutions, seed):
    name, options = "general-matching", ["--seed", seed, "--max-size", 12, "--shrink-time", 0]
    assert "Wrong answer" in stress(name, *options, "--", solutions, name, "no-blossoms").stdout


def test_catches_a_sum_that_is_not_reduced(stress, solutions, tmp_path):
    done = stress("p5652", "--shrink-time", 0, "--", solutions, "p5652", "no-modulus")
    assert done.returncode == 1
    assert int(done.stdout.partition("Your output:")[2].split()[0]) >= 2**32


def test_shrinks_a_failure_first_seen_at_a_large_size():
    script = """
from cornered.contest import problem_named, problem, shrinking
p5652, found = problem_named("p5652"), []
def fails(data):
    if int(data.split()[0]) > 70:
        found.append(data)
        return True
shrinking.shrink(p5652, problem.generate(p5652, 1, "single-place", 10**4), fails, 60)
print(found[-1].decode())
"""
    lines = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split("\n")
    assert lines[0] == "71 1 1 0"
    assert set(lines[1].split()) <= {"1", "2"}


@pytest.mark.parametrize("name", ["p5652", "p4055", "cf1076g"])
def test_passes_the_baselines(stress, baseline, tmp_path, name):
    done = stress(name, "--max-size", 4, "--", baseline(name))
    assert (done.returncode, done.stdout[:6], os.listdir(tmp_path)) == (0, "Passed", [])


def test_passes_any_maximum_matching(stress, solutions):
    name = "bipartite-matching"
    assert stress(name, "--max-size", 5, "--", solutions, name, "none").returncode == 0


def test_finds_the_stack_overflow(stress, baseline):
    limited = ["sh", "-c", 'ulimit -s 8192 && exec "$0"', baseline("p5652")]
    done = stress("p5652", "--shrink-time", 0, "--", *limited)
    assert done.returncode == 1
    assert "stack overflow" in done.stdout


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("import sys; sys.exit('\\x1b[31moops')", ["Crash: it exited with status 1", "\\x1b[31moops"]),
        ("while True: print('x' * 9999)", ["Too much output", "more lines"]),
        ("pass", ["the output has ended", "Your output: nothing"]),
    ],
)
def test_names_each_way_to_fail(stress, program, words):
    done = stress("p4055", "--shrink-time", 0, "--", *PYTHON, program)
    assert done.returncode == 1
    assert all(word in done.stdout for word in words)
    assert len(done.stdout) < 5000


def survivors(folder):
    return [pid for pid in map(int, (folder / "pids").read_text().split()) if psutil.pid_exists(pid)]


@pytest.mark.parametrize(("sleep", "verdict"), [(0, "Wrong answer"), (60, "Time-out")])
def test_leaves_no_process(stress, tmp_path, sleep, verdict):
    limit = 2 if sleep else 60
    done = stress("p4055", "--time-limit", limit, "--shrink-time", 0, "--", *PYTHON, FORKS, sleep)
    assert verdict in done.stdout
    assert survivors(tmp_path) == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_leaves_no_process_when_stopped(tmp_path, stop):
    arguments = ["stress", "p4055", "--time-limit", "60", "--", *PYTHON, FORKS, "60"]
    line = [sys.executable, "-m", "cornered", *arguments]
    pids = tmp_path / "pids"
    with subprocess.Popen(
        line, cwd=tmp_path, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)
    ) as process:
        while process.poll() is None and not (pids.exists() and len(pids.read_text().split()) == 4):
            time.sleep(0.02)
        process.send_signal(stop)
        assert process.wait(30) == 130
    assert survivors(tmp_path) == []


def test_uses_no_shell_and_overwrites_nothing(stress, tmp_path):
    (tmp_path / "p4055-failure.in").write_text("mine")
    done = stress("p4055", "--shrink-time", 0, "--", "echo", "$HOME > out")
    assert "$HOME > out" in done.stdout
    assert sorted(os.listdir(tmp_path)) == ["p4055-failure-2.in", "p4055-failure.in"]
    assert (tmp_path / "p4055-failure.in").read_text() == "mine"


def test_a_missing_program_is_bad_usage(stress):
    done = stress("p4055", "--", "./absent")
    assert (done.returncode, done.stderr) == (2, "cornered: ./absent: No such file or directory\n")


def test_a_quoted_command_is_told_to_lose_its_quotes(stress):
    done = stress("p4055", "--", "python mine.py")
    assert done.returncode == 2
    assert "follow -- with no quotes" in done.stderr
