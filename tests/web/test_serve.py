"""`cornered serve` as a process: its port, its searches, and its end."""

import json
import signal
import socket
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import httpx2
import psutil

from benchmarks.page import edit_latencies, serving

ARCS = "\n".join(f"{at} {(at + step) % 300}" for at in range(300) for step in (1, 7, 38))
HARD = {"kind": "file", "text": ARCS, "format": "edges", "directed": True}


def wait_until_working(server, wanted):
    process = psutil.Process(server.pid)
    for _ in range(100):
        before = process.cpu_times().user
        time.sleep(0.2)
        if (process.cpu_times().user - before > 0.02) == wanted:
            return
    raise AssertionError(f"the server never {'began' if wanted else 'stopped'} working")


def solve(url, source, **fields):
    request = {"board": source, **fields}
    return httpx2.post(f"{url}api/solve", json=request, timeout=60, trust_env=False).json()


@contextmanager
def searching(server, url):
    solve(url, HARD, budget=0)  # so that the work that follows is the search, and not imports
    with closing(HTTPConnection(urlsplit(url).netloc)) as client:
        client.request("POST", "/api/solve", json.dumps({"board": HARD}))
        wait_until_working(server, True)
        yield


def test_a_search_blocks_nobody_and_ends_with_its_client_or_ctrl_c():
    with serving("--budget", "600") as (server, url):
        assert url.startswith("http://127.0.0.1:")
        with searching(server, url):
            assert solve(url, {"kind": "file", "text": "..."})["winning"]["count"] == 2
        wait_until_working(server, False)
        with searching(server, url):
            server.send_signal(signal.SIGINT)
            assert server.wait(10) == 130


def test_a_request_cannot_raise_the_budget():
    with serving("--budget", "0.1") as (_, url):
        assert solve(url, HARD, budget=600)["unknown"]["count"] == 300


def test_the_benchmark_sees_each_edit_answered():
    assert [latency > 0 for latency in edit_latencies(30, 3)] == [True] * 3


def test_a_busy_port_gets_one_line(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = command("serve", "--port", port)
    assert (done.returncode, done.stderr) == (
        2,
        f"cornered: port {port} is in use: choose another with --port\n",
    )
