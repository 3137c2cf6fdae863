"""Run a user's program once: with no shell, within bounds, and leaving no process behind."""

from __future__ import annotations

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from cornered.core.extras import needs_extra

with needs_extra():
    import psutil

OUTPUT_LIMIT = 64 << 20
ERRORS_KEPT = 2000
PR_SET_CHILD_SUBREAPER = 36
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Run(NamedTuple):
    output: bytes
    errors: bytes  # the end of standard error
    fault: str = ""  # "crash", "time-out" or "too much output"
    detail: str = ""


def adopt_orphans() -> None:
    """Make this process answer for all that it starts, for the rest of its life, and forbid core files."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for number in STOP_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


@contextmanager
def deferred_stops() -> Iterator[list[int]]:
    """Note Ctrl-C and its like, and raise only on leaving, so that none can cut a clean-up short."""
    caught: list[int] = []
    with ExitStack() as stack:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:
                usual = signal.signal(number, lambda received, _: caught.append(received))
                stack.callback(signal.signal, number, usual)
        yield caught
    if caught:
        raise KeyboardInterrupt


def descendants() -> set[psutil.Process]:
    if sys.platform == "linux":
        try:  # Listing them reads every process on the machine, which outlasts a small run.
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return set()
    return set(psutil.Process().children(recursive=True))


def end_all(process: subprocess.Popen[bytes], spared: set[psutil.Process]) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    # What left the group has come to us as an orphan, or will once its parent is gone.
    while strays := descendants() - spared:
        for stray in strays:
            with suppress(psutil.NoSuchProcess):
                stray.kill()
        psutil.wait_procs(strays, timeout=0.1)


def ending(status: int) -> str:
    if status > 0:
        return f"it exited with status {status}"
    hint = ", as a stack overflow or a bad index would cause" if -status == signal.SIGSEGV else ""
    return f"it was killed by signal {-status} ({signal.strsignal(-status)}){hint}"


def size_of(stream: IO[bytes]) -> int:
    return os.fstat(stream.fileno()).st_size


class Program:
    def __init__(self, command: Sequence[str], time_limit: float) -> None:
        self.command = command
        self.time_limit = time_limit
        self._spared = descendants()  # those that it did not start

    def run(self, data: bytes) -> Run:
        # Nameless files, unlike pipes, cannot block either side or be held open by a child.
        with TemporaryFile() as source, TemporaryFile() as output, TemporaryFile() as errors:
            source.write(data)
            source.seek(0)
            with deferred_stops() as stops:
                process = subprocess.Popen(
                    self.command, stdin=source, stdout=output, stderr=errors, start_new_session=True
                )
                try:
                    fault, detail = self._watch(process, (output, errors), stops)
                finally:
                    end_all(process, self._spared)
            output.seek(0)
            errors.seek(max(size_of(errors) - ERRORS_KEPT, 0))
            return Run(output.read(OUTPUT_LIMIT), errors.read(), fault, detail)

    def _watch(
        self, process: subprocess.Popen[bytes], streams: Sequence[IO[bytes]], stops: list[int]
    ) -> tuple[str, str]:
        deadline = time.monotonic() + self.time_limit
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.01)
            if max(map(size_of, streams)) > OUTPUT_LIMIT:
                return "too much output", f"it printed more than {OUTPUT_LIMIT >> 20} MB"
            if process.returncode is not None:
                return ("crash", ending(process.returncode)) if process.returncode else ("", "")
            if stops or time.monotonic() > deadline:
                return "time-out", f"it ran for more than {self.time_limit:g} s"
