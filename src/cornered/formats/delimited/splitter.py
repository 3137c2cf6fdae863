"""Split lines into fields, and keep the two of each line that name an edge's ends, in linear time.

The text is read once, from left to right, and no field is copied. Each `_past_...` method takes the offset at
which something begins, and returns the offset just after it. Fields follow RFC 4180, as in `fields.py`. Most
lines of a long list are just two numbers, so `_past_plain_line` tries that first.

- kind[byte] is ORDINARY, BLANK, SEPARATOR or NEWLINE. Where spaces separate, no byte is a SEPARATOR.
- marks_comment[byte] says that a line which begins with this byte is a comment.
- marks_remark[byte] says that a field which begins with this byte, after both ends, closes its line.
- ends[:count] holds a tail and then a head for each line read so far.
- text[first:last] is the latest field, without its quotes. It begins with `digits` digits, worth `value`.
- fault is 0 until a line is bad. Then it is one of the codes in the .pxd, and `line` is that line's offset.

A numeric end is kept as its value, and must have no sign or leading zero. An end that is text is kept as
offset << LENGTH_BITS | length, for `LabelTable` to number.
"""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, Longs

    ORDINARY, BLANK, SEPARATOR, NEWLINE = 0, 1, 2, 3
    WRONG_WIDTH, OPEN_QUOTE, EMPTY_END, NOT_A_NUMBER, WORD_AFTER_ENDS, WRONG_TAG = range(1, 7)
    TOO_LONG, BROKEN_LABEL = 7, 8
    QUOTE, SLASH, ZERO, LINE_FEED, CARRIAGE_RETURN = b'"/0\n\r'
    LENGTH_BITS, BLOCK, MOST_DIGITS, LOWER_CASE_BIT = 24, 240, 18, 32  # The .pxd gives the reasons.


def offset_of(end: int) -> int:
    """Return where in the text an end begins that was kept as text."""
    return end >> LENGTH_BITS


def count_line_ends(text: Bytes) -> int:
    """Count the line ends, which are CR, LF and CRLF. One that is the text's last byte is left out."""
    count = 0
    with cython.nogil:
        # Byte-wide sums over short blocks let the compiler vectorise.
        stop = 0
        while stop < len(text) - 1:
            start, stop = stop, min(stop + BLOCK, len(text) - 1)
            found = 0
            for at in range(start, stop):
                is_lone_return = (text[at] == CARRIAGE_RETURN) & (text[at + 1] != LINE_FEED)
                found += (text[at] == LINE_FEED) | is_lone_return
            count += found
    return count


class Splitter:
    """A reader of the lines that begin in text[start:stop], laid out as `ends.Layout` describes."""

    kind: list[int]
    marks_comment: list[bool]
    marks_remark: list[bool]

    def __init__(self, text: Bytes, start: int, stop: int, numeric: bool, layout: Any) -> None:
        self.tail, self.head = layout.columns
        self.least, self.most = layout.widths
        self.weighted, self.tag = layout.weighted, layout.tag
        separator, comments, remarks = layout.separator, layout.comments, layout.remarks
        for byte in range(256):
            self.kind[byte] = BLANK if byte in b" \t\v\f" else NEWLINE if byte in b"\r\n" else ORDINARY
            self.marks_comment[byte] = byte in comments
            self.marks_remark[byte] = byte in remarks
        self.spaced = separator == " "
        if not self.spaced:
            self.kind[ord(separator)] = SEPARATOR
        self.text, self.size = text, len(text)
        self.line, self.stop = start, stop
        self.numeric = numeric
        self.count = self.fault = 0
        self.first = self.last = self.digits = self.value = 0

    def _kind_at(self, at: int) -> int:
        """Return the kind of the byte at this offset. The end of the text counts as a NEWLINE."""
        return self.kind[self.text[at]] if at < self.size else NEWLINE

    def _holds(self, at: int, byte: int) -> bool:
        """Tell whether this byte is at this offset, which may be past the end of the text."""
        return at < self.size and self.text[at] == byte

    def _past_blanks(self, at: int) -> int:
        """Skip any blanks."""
        while self._kind_at(at) == BLANK:
            at += 1
        return at

    def _past_digits(self, first: int) -> int:
        """Begin a field here, and record how many digits open it and what they are worth."""
        at, value = first, 0
        while at < self.size:
            digit = self.text[at] - ZERO
            if digit > 9:  # It is unsigned, so the bytes below ZERO wrap round to large values.
                break
            value = value * 10 + digit
            at += 1
        self.first, self.digits, self.value = first, at - first, value
        return at

    def _past_bare_field(self, at: int) -> int:
        """Read a field that has no quotes. It may hold blanks, unless those separate the fields."""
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
        """Read a quoted field, in which two quotes stand for one. It may span lines, unless it is an end."""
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
        """Tell whether a comment begins here, as one may at the start of a line or after both ends."""
        byte = self.text[at]
        if not column:
            return self.marks_comment[byte] and (byte != SLASH or self._holds(at + 1, SLASH))
        return self.marks_remark[byte] and column > max(self.tail, self.head)

    def _keep(self, column: int) -> int:
        """Check the latest field, which is not empty. If it is an end, store it and return 1; or else 0."""
        length, byte = self.last - self.first, self.text[self.first]
        if column != self.tail and column != self.head:
            is_tag = byte | LOWER_CASE_BIT == self.tag and length == 1
            is_weight = self.digits > 0 or byte in b"+-."
            if self.tag and not column and not is_tag:
                self.fault = WRONG_TAG
            elif self.weighted and column > self.head and not is_weight:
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
        """Read a line of any form: store its ends, or skip it if it has no field, or set `fault`."""
        # These count the fields so far, those up to the last that is not empty, and the ends among them.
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
                column += self._kind_at(at) == NEWLINE  # A last separator has an empty field after it.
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
        """Tell whether the latest field begins with a number that fits, and has no leading zero."""
        return 0 < self.digits <= MOST_DIGITS and (self.digits == 1 or self.text[self.first] != ZERO)

    def _past_plain_line(self, at: int) -> int:
        """Read a line of just two numbers. For any other line, return `at` and leave `count` as it was."""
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
        """Read the lines into `ends`, which must have room for two a line, and return this splitter.

        Afterwards `stop` is past the last line read, which a quoted line break may have carried beyond the
        piece. Reading halts at the first line with a `fault`.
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
