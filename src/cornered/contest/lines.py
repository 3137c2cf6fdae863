"""Read input that mixes numbers with grids, whatever its spacing, blank lines and line ends."""

from __future__ import annotations

from cornered.core.grid import cell_rows
from cornered.core.limits import check_size
from cornered.core.streams.files import MARK, Content
from cornered.core.streams.scanner import Scanner
from cornered.errors import InputError


class Lines:
    def __init__(self, data: Content) -> None:
        self._lines = data[:].removeprefix(MARK).splitlines()
        self.taken = 0  # also the number of the latest line

    def _next(self, what: str) -> bytes:
        for index in range(self.taken, len(self._lines)):
            if self._lines[index].strip():
                self.taken = index + 1
                return self._lines[index]
        raise InputError(f"the input ends before {what}", line=max(self.taken, 1))

    def numbers(self, *names: str) -> list[int]:
        """A line of whole numbers."""
        wanted = " and ".join(names)
        line = self._next(wanted)
        try:
            numbers = Scanner(line).numbers.tolist()
        except InputError as error:
            raise InputError(f"{error.cause}: this line should hold {wanted}", line=self.taken) from None
        if len(numbers) != len(names):
            raise InputError(f"this line should hold just {wanted}", line=self.taken)
        return numbers

    def grid(self, cells: bytes, token: bytes) -> tuple[list[bytes], tuple[int, int]]:
        """The rows that follow a line of their sizes, and where among the `cells` the one `token` is."""
        height, width = self.numbers("the number of rows", "the number of columns")
        header = self.taken
        rows, found = [], []
        for index in range(height):
            row = self._next(f"row {index + 1:,} of {height:,}").translate(None, b" \t").upper()
            try:
                check_size(height * width, "cells")
                if row.translate(None, cells + token):
                    cell_rows([row], cells, token)  # for its account of the stray character
            except InputError as error:
                raise InputError(error.cause, line=self.taken) from None
            if len(row) != width:
                cause = f"this row has {len(row):,} cells, but line {header} promises {width:,}"
                raise InputError(cause, line=self.taken)
            if token in row:
                found.append((index, row.index(token)))
                if len(found) + row.count(token) > 2:
                    raise InputError(f"this grid has a second {token.decode()!r}", line=self.taken)
            rows.append(row)
        if not found:
            raise InputError(f"this grid has no {token.decode()!r}", line=header)
        return rows, found[0]

    def rest(self) -> Scanner:
        """The numbers on all the remaining lines."""
        return Scanner(b"\n" * self.taken + b"\n".join(self._lines[self.taken :]))

    def finish(self) -> None:
        if b"".join(self._lines[self.taken :]).strip():
            self._next("")
            raise InputError("the input goes on past all that its header promises", line=self.taken)
