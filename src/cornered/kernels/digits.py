"""Whole numbers to and from decimal text, in linear time."""

from __future__ import annotations

import cython

from cornered.kernels.memory import Bytes, Ints, Longs

EACH_BYTE = 0x0101010101010101
NIBBLES = 0x0F0F0F0F0F0F0F0F
EVEN_BYTES = 0x00FF00FF00FF00FF
EVEN_PAIRS = 0x0000FFFF0000FFFF
JOIN_FOURS = 10000 * 2**32 + 1


def count_numbers(text: Bytes, start: int, stop: int) -> int:
    """Count the runs of digits, or return -1 if anything else but white space and commas is there."""
    count = 0
    stray = 0
    with cython.nogil:
        # Byte-wide sums over short blocks, with no branch, let the compiler vectorise.
        for block in range(start, stop, 240):
            found = 0
            for at in range(block, min(block + 240, stop)):
                byte = text[at]
                digit = byte - 48
                before = byte - 9
                stray |= (digit > 9) & (before > 4) & (byte != 32) & (byte != 44)
            for at in range(max(block, start + 1), min(block + 240, stop)):
                found += (text[at] & ~text[at - 1] & 16) >> 4
            count += found
    if start < stop and text[start] & 16:
        count += 1
    return -1 if stray else count


def eight_bytes(text: Bytes, at: int) -> int:
    """The bytes from `at` as a little-endian word, with zeros past the end."""
    word = 0
    if at + 8 <= len(text):
        for shift in range(7, -1, -1):
            word = word << 8 | text[at + shift]
    else:
        for shift in range(len(text) - at - 1, -1, -1):
            word = word << 8 | text[at + shift]
    return word


def decimal_value(word: int) -> int:
    """The number that eight digits spell: join neighbours into pairs, fours, then all eight."""
    word = (word & NIBBLES) * 2561 >> 8
    word = (word & EVEN_BYTES) * 6553601 >> 16
    return (word & EVEN_PAIRS) * JOIN_FOURS >> 32


def parse_numbers(text: Bytes, start: int, stop: int, numbers: Longs) -> int:
    """Fill `numbers` from text that count_numbers passed.

    Return -1, or the index of a number past 2^63 - 1. Of the bytes allowed, only digits have bit 4 set.
    """
    largest = 0x7FFFFFFFFFFFFFFF
    failed = -1
    at = start
    with cython.nogil:
        for index in range(len(numbers)):
            while at < stop and not text[at] & 16:
                at += 1
            word = eight_bytes(text, at)
            gaps = ~word >> 4 & EACH_BYTE
            if gaps:
                # One bit for each byte below the first gap, summed into the top byte.
                length = (((gaps - 1) & ~gaps) >> 7 & EACH_BYTE) * EACH_BYTE >> 56
                numbers[index] = decimal_value(word << (64 - 8 * length & 63))
                at += length + 1
                continue
            value = decimal_value(word)
            at += 8
            while at < stop and text[at] & 16 and value <= largest // 10:
                value = value * 10 + (text[at] & 15)
                at += 1
            if value > largest or (at < stop and text[at] & 16):
                failed = index
                break
            numbers[index] = value
            at += 1
    return failed


def write_numbers(numbers: Longs, gaps: Bytes, gap_start: Ints, text: Bytes) -> int:
    """Write non-negative numbers, each followed by the next gap in turn. Return the length."""
    end = 0
    column = 0
    with cython.nogil:
        for index in range(len(numbers)):
            value = numbers[index]
            rest = 10
            end += 1
            while rest <= value:
                rest *= 10
                end += 1
            at = end - 1
            while value >= 10:
                text[at] = 48 + value % 10
                value //= 10
                at -= 1
            text[at] = 48 + value
            for at in range(gap_start[column], gap_start[column + 1]):
                text[end] = gaps[at]
                end += 1
            column = column + 1 if column + 2 < len(gap_start) else 0
    return end
