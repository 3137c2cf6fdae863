"""Long runs: keep the work of a search in a file, and go on from it."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from cornered.core.clock import Progress
from cornered.core.streams.files import FilePath, read_file, source_name, write_file
from cornered.errors import InputError, naming_faults
from cornered.solvers.search.collection import Collection
from cornered.solvers.search.work_file import game_name, read_work, written_work

if TYPE_CHECKING:
    from cornered.boards.base import Board

SAVE_SECONDS = 40  # With the time that saving takes, a kill loses less than a minute.


@contextmanager
def kept_work(
    board: Board[Any], paths: FilePath | Sequence[FilePath], progress: Progress | None
) -> Iterator[Progress]:
    """Take in the work of all the files. Save to the first from the Progress yielded, and at the end."""
    paths = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not paths or "-" in paths:
        raise InputError("work is kept in a file: give its name")
    collection = board._solver.collection or Collection()
    name = game_name(board._game)
    for index, path in enumerate(paths):
        if index or os.path.exists(path):
            with naming_faults(source_name(path)):
                collection.add(read_work(read_file(path), name))

    def save() -> float:
        write_file(paths[0], written_work(collection.works(), name))
        return time.monotonic()

    saved = save()  # A file that cannot be written should fail now, and not an hour from now.

    def saving(settled: int, total: int) -> None:
        nonlocal saved
        if time.monotonic() - saved > SAVE_SECONDS:
            saved = save()
        if progress:
            progress(settled, total)

    try:
        yield saving
    finally:
        save()
