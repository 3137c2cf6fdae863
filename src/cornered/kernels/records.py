"""Split lines into fields, and keep the two of each line that name an edge's ends. Linear time."""

from __future__ import annotations

import cython

from cornered.kernels.memory import Bytes, Longs

if not cython.compiled:
    ORDINARY, BLANK, SEPARATOR, NEWLINE = 0, 1, 2, 3
    WRONG_WIDTH, OPEN_QUOTE, EMPTY_END, NOT_A_NUMBER, WORD_AFTER_ENDS, WRONG_TAG = 1, 2, 3, 4, 5, 6
    QUOTE, HASH, SLASH, ZERO = 34, 35, 47, 48
    LENGTH_BITS = 24


def count_line_ends(text: Bytes, start: int, stop: int) -> int:
    """CR, LF and CRLF each end one line. Byte-wide sums over short blocks let the compiler vectorise."""
    count = 0
    with cython.nogil:
        for block in range(start, stop - 1, 240):
            found = 0
            for at in range(block, min(block + 240, stop - 1)):
                found += (text[at] == 10) | ((text[at] == 13) & (text[at + 1] != 10))
            count += found
    return count


class Splitter:
    """The layout of a table. It is never changed, so threads can share it."""

    def __init__(
        self,
        separator: int,
        comments: bytes,
        columns: tuple[int, int],
        widths: tuple[int, int],
        weighted: bool,
        tag: int,
    ) -> None:
        """A separator of 0 means runs of blanks. With `weighted`, the fields after the ends are numbers.

        A line has at least widths[0] fields, of which at most widths[1] are filled. If there is a tag, each
        line starts with that letter.
        """
        for byte in range(256):
            self.kind[byte] = BLANK if byte in b" \t\v\f" else NEWLINE if byte in b"\r\n" else ORDINARY
            self.starts_comment[byte] = byte in comments
        if separator:
            self.kind[separator & 255] = SEPARATOR
        self.spaced = not separator
        self.tail, self.head = columns
        self.least, self.most = widths
        self.weighted = weighted
        self.tag = tag

    def _field_stop(self, text: Bytes, at: int, stop: int) -> int:
        """Where an unquoted field ends. Between separators it may hold blanks, up to a " # "."""
        last = at
        while at < stop:
            kind = self.kind[text[at]]
            if kind == ORDINARY:
                last = at + 1
            elif (
                kind != BLANK
                or self.spaced
                or (at + 2 < stop and text[at + 1] == HASH and text[at + 2] == 32)
            ):
                break
            at += 1
        return last

    def _closing_quote(self, text: Bytes, at: int, stop: int) -> int:
        """Or -1, if the line has none. Two quotes together stand for one."""
        while at < stop and self.kind[text[at]] != NEWLINE:
            if text[at] == QUOTE:
                if at + 1 == stop or text[at + 1] != QUOTE:
                    return at
                at += 1
            at += 1
        return -1

    def split(self, text: Bytes, start: int, stop: int, numeric: bool, ends: Longs) -> tuple[int, int, int]:
        """Fill `ends`, which has room for two a line. Return their count, a fault or 0, and its offset.

        A numeric end is its value, and must have no sign or leading zero. Any other end is its offset, shifted
        by LENGTH_BITS, plus its length.
        """
        count = fault = 0
        at = line = start
        with cython.nogil:
            while at < stop and not fault:
                line = at
                column = filled = found = 0
                while at < stop:
                    byte = text[at]
                    kind = self.kind[byte]
                    if kind == BLANK:
                        at += 1
                        continue
                    if kind == NEWLINE:
                        break
                    if self.starts_comment[byte] and self._is_comment(text, at, stop, column):
                        break
                    if self.tag and not column and byte | 32 != self.tag:
                        fault = WRONG_TAG
                    first = last = at
                    if byte == QUOTE:
                        first += 1
                        last = self._closing_quote(text, first, stop)
                        if last < 0:
                            fault = OPEN_QUOTE
                            break
                        at = first
                    value = 0
                    while at < stop and cython.cast(cython.uchar, text[at] - ZERO) < 10:
                        value = value * 10 + (text[at] - ZERO)
                        at += 1
                    digits = at - first
                    if byte == QUOTE:
                        at = last + 1
                    elif at < stop and self.kind[text[at]] < SEPARATOR - self.spaced:
                        at = last = self._field_stop(text, first, stop)
                    else:
                        last = at
                    if last > first:
                        filled = column + 1
                        if column == self.tail or column == self.head:
                            if not numeric:
                                value = first << LENGTH_BITS | (last - first)
                                fault = WRONG_WIDTH if (last - first) >> LENGTH_BITS else fault
                            elif digits < last - first or digits > 18 or (text[first] == ZERO and digits > 1):
                                fault = fault or NOT_A_NUMBER
                            ends[count + (column == self.head)] = value
                            found += 1
                        elif (
                            self.weighted and column > self.head and not digits and not is_signed(text[first])
                        ):
                            fault = fault or WORD_AFTER_ENDS
                    column += 1
                    if not self.spaced:
                        while at < stop and self.kind[text[at]] == BLANK:
                            at += 1
                        if at < stop and self.kind[text[at]] == SEPARATOR:
                            at += 1
                            ends_line = at == stop or self.kind[text[at]] == NEWLINE
                            column += ends_line
                        elif at < stop and self.kind[text[at]] == ORDINARY and text[at] != HASH:
                            fault = OPEN_QUOTE
                while at < stop and self.kind[text[at]] != NEWLINE:
                    at += 1
                at += 1
                if filled and fault != OPEN_QUOTE and fault != WRONG_TAG:
                    if column < self.least or filled > self.most:
                        fault = WRONG_WIDTH
                    elif found < 2:
                        fault = EMPTY_END
                    count += 2
        return count, fault, line

    def _is_comment(self, text: Bytes, at: int, stop: int, column: int) -> bool:
        """A comment starts a line or follows the ends, which may themselves begin with its mark."""
        if text[at] == SLASH:
            return not column and at + 1 < stop and text[at + 1] == SLASH
        if not column:
            return text[at] != 123
        return column > max(self.tail, self.head) and self.kind[text[at - 1]] == BLANK and text[at] in b"#%{"


def is_signed(byte: int) -> bool:
    """Whether a number can begin with this byte, which is no digit."""
    return byte in b"+-."
