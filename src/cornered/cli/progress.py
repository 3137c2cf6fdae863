"""A search's progress, on standard error and only on a terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from cornered.core.clock import Progress


@contextmanager
def search_progress() -> Iterator[Progress | None]:
    """The bar appears, and Rich is imported, only once a search reports."""
    with ExitStack() as stack:
        bar: Any = None

        def report(settled: int, total: int) -> None:
            nonlocal bar
            if bar is None:
                from rich import console, progress

                columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
                bar = progress.Progress(
                    "searching", *columns, console=console.Console(stderr=True), transient=True
                )
                stack.enter_context(bar).add_task("")
            bar.update(bar.task_ids[0], completed=settled, total=total)

        yield report if sys.stderr.isatty() else None
