"""Run a command on many files at once, on every core, and print a line of JSON for each in turn."""

from __future__ import annotations

import os
import signal
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from cornered.cli import BAD_INPUT, DONE, EXPECTED, complain, describe
from cornered.core.streams.files import write_file
from cornered.core.streams.printing import json_object
from cornered.core.threads import core_count

MOST_WORKERS = 61  # on Windows
# From a path and the options, to the fields of its line and an exit status.
Job = Callable[[str, Namespace], tuple[dict[str, object], int]]


def line_for(job: Job, options: Namespace, path: str) -> tuple[bytes, int, str]:
    try:
        fields, status = job(path, options)
        return b"".join(json_object({"file": path, **fields})), status, ""
    except EXPECTED as error:
        return b"".join(json_object({"file": path, "error": describe(error)})), BAD_INPUT, describe(error)


def run_batch(job: Job, options: Namespace) -> int:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    paths, statuses = options.files, {DONE}
    workers = min(core_count(), len(paths), MOST_WORKERS if os.name == "nt" else len(paths))
    # Processes, because reading a small file is mostly Python. Ctrl-C is for this one to act on.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        lines = pool.map(
            partial(line_for, job, options), paths, chunksize=min(1 + len(paths) // (16 * workers), 64)
        )
        for line, status, error in lines:
            write_file("-", [line])
            statuses.add(status)
            if error:
                complain(error)
    except BrokenProcessPool:
        raise OSError("a worker was killed, perhaps for want of memory") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(cancel_futures=True)
    return BAD_INPUT if BAD_INPUT in statuses else max(statuses)
