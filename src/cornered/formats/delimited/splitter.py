"""Split lines into fields, and keep the two of each line that name an edge's ends. Linear time."""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, Longs

    ORDINARY, BLANK, SEPARATOR, NEWLINE = 0, 1, 2, 3
    WRONG_WIDTH, OPEN_QUOTE, EMPTY_END, NOT_A_NUMBER, WORD_AFTER_ENDS, WRONG_TAG = range(1, 7)
    TOO_LONG, BROKEN_LABEL = 7, 8
    QUOTE, SLASH, ZERO = b'"/0'
    LENGTH_BITS = 24


def count_line_ends(text: Bytes) -> int:
    """CR, LF and CRLF each end a line. The last byte is not looked at."""
    count = 0
    with cython.nogil:
        # Byte-wide sums over short blocks let the compiler vectorise.
        for block in range(0, len(text) - 1, 240):
            found = 0
            for at in range(block, min(block + 240, len(text) - 1)):
                found += (text[at] == 10) | ((text[at] == 13) & (text[at + 1] != 10))
            count += found
    return count


class Splitter:
    """Reads the lines that begin in text[start:stop], laid out as `ends.Layout` describes.

    A numeric end is kept as its value, and must have no sign or leading zero. Any other is kept as its
    offset, shifted by LENGTH_BITS, plus its length.
    """

    kind: list[int]  # of each byte
    marks_comment: list[bool]
    marks_remark: list[bool]

    def __init__(self, text: Bytes, start: int, stop: int, numeric: bool, layout: Any) -> None:
        separator, comments, remarks, columns, widths, self.weighted, self.tag = layout
        (self.tail, self.head), (self.least, self.most) = columns, widths
        for byte in range(256):
            self.kind[byte] = BLANK if byte in b" \t\v\f" else NEWLINE if byte in b"\r\n" else ORDINARY
            self.marks_comment[byte] = byte in comments
            self.marks_remark[byte] = byte in remarks
        self.spaced = separator == " "
        if not self.spaced:
            self.kind[ord(separator)] = SEPARATOR
        self.text, self.size, self.line, self.stop, self.numeric = text, len(text), start, stop, numeric
        self.count = self.fault = 0
        # Of the latest field: its span without quotes, and the count and value of the digits that begin it.
        self.first = self.last = self.digits = self.value = 0

    def _kind_at(self, at: int) -> int:
        return self.kind[self.text[at]] if at < self.size else NEWLINE

    def _holds(self, at: int, byte: int) -> bool:
        return at < self.size and self.text[at] == byte

    def _past_blanks(self, at: int) -> int:
        while self._kind_at(at) == BLANK:
            at += 1
        return at

    def _past_digits(self, first: int) -> int:
        at, value = first, 0
        while at < self.size:
            digit = self.text[at] - ZERO
            if digit > 9:
                break
            value = value * 10 + digit
            at += 1
        self.first, self.digits, self.value = first, at - first, value
        return at

    def _past_bare_field(self, at: int) -> int:
        """Between separators a field may hold blanks."""
        at = last = self._past_digits(at)
        while True:
            kind = self._kind_at(at)
            at += 1
            if kind == ORDINARY:
                last = at
            elif kind != BLANK or self.spaced:
                self.last = last
                return last

    def _past_quoted_field(self, at: int, column: int) -> int:
        """Two quotes together stand for one. A field that is no end may hold line breaks."""
        is_broken = False
        at = self._past_digits(at + 1)
        while at < self.size and (self.text[at] != QUOTE or self._holds(at + 1, QUOTE)):
            is_broken |= self._kind_at(at) == NEWLINE
            at += 1 + (self.text[at] == QUOTE)
        self.last = at
        if at == self.size or self._kind_at(at + 1) == ORDINARY:
            self.fault = OPEN_QUOTE
        elif is_broken and (column == self.tail or column == self.head):
            self.fault = BROKEN_LABEL
        return at + 1

    def _begins_comment(self, at: int, column: int) -> bool:
        """A comment starts a line or follows the ends, which may themselves begin with its mark."""
        byte = self.text[at]
        if not column:
            return self.marks_comment[byte] and (byte != SLASH or self._holds(at + 1, SLASH))
        return self.marks_remark[byte] and column > max(self.tail, self.head)

    def _keep(self, column: int) -> int:
        """Take in a field that is not empty. Return whether it is an end."""
        length, byte = self.last - self.first, self.text[self.first]
        if column != self.tail and column != self.head:
            if self.tag and not column and (byte | 32 != self.tag or length > 1):
                self.fault = WRONG_TAG
            elif self.weighted and column > self.head and not self.digits and byte not in b"+-.":
                self.fault = WORD_AFTER_ENDS
            return 0
        if not self.numeric:
            self.value = self.first << LENGTH_BITS | length
            if length >> LENGTH_BITS:
                self.fault = TOO_LONG
        elif self.digits < length or not self._is_plain_number():
            self.fault = self.fault or NOT_A_NUMBER
        self.ends[self.count + (column == self.head)] = self.value
        return 1

    def _past_line(self, at: int) -> int:
        column = filled = found = 0
        at = self._past_blanks(at)
        while self._kind_at(at) != NEWLINE and not self._begins_comment(at, column):
            at = self._past_quoted_field(at, column) if self.text[at] == QUOTE else self._past_bare_field(at)
            if self.last > self.first:
                found += self._keep(column)
                filled = column + 1
            column += 1
            at = self._past_blanks(at)
            if self._kind_at(at) == SEPARATOR:
                at = self._past_blanks(at + 1)
                column += self._kind_at(at) == NEWLINE
        if filled and self.fault != OPEN_QUOTE and self.fault != WRONG_TAG:
            if column < self.least or filled > self.most:
                self.fault = WRONG_WIDTH
            elif found < 2:
                self.fault = EMPTY_END
            self.count += 2
        while self._kind_at(at) != NEWLINE:
            at += 1
        return at + 1

    def _is_plain_number(self) -> bool:
        return 0 < self.digits <= 18 and (self.digits == 1 or self.text[self.first] != ZERO)

    def _past_plain_line(self, at: int) -> int:
        """Take in a line of just two numbers, as nearly all of a long list are; or else stay at its start."""
        middle = self._past_digits(at)
        if not self._is_plain_number() or self._kind_at(middle) != (BLANK if self.spaced else SEPARATOR):
            return at
        self.ends[self.count] = self.value
        stop = self._past_digits(middle + 1)
        if not self._is_plain_number() or self._kind_at(stop) != NEWLINE:
            return at
        self.ends[self.count + 1] = self.value
        self.count += 2
        return stop + 1

    def split(self, ends: Longs) -> Splitter:
        """Put `count` ends in `ends`, which has room for two a line, and move `stop` past the last line read.

        Or halt at the `line` with a `fault`.
        """
        self.ends = ends
        may_be_plain = self.numeric and self.tail == 0 and self.head == 1 and self.least == 2
        with cython.nogil:
            at = self.line
            while at < self.stop and not self.fault:
                self.line = at
                if may_be_plain:
                    at = self._past_plain_line(at)
                if at == self.line:
                    at = self._past_line(at)
            self.stop = at
        return self
