"""Whole numbers to and from decimal text, in linear time."""

from __future__ import annotations

import cython

EACH_BYTE = 0x0101010101010101
EVEN_BYTES = 0x00FF00FF00FF00FF
EVEN_PAIRS = 0x0000FFFF0000FFFF
JOIN_FOURS = 10000 * 2**32 + 1
GATHER_BITS = 0x0102040810204080  # multiplies the low bit of each byte into the top byte

if not cython.compiled:
    from cornered.core.memory import Bytes, Ints, Longs, new_bytes

    BLOCK = 256
    LAST_NIBBLES: list[int] = []  # masks for the digits in a word's last few bytes
    BIT_COUNTS: list[int] = []  # for each byte, how many bits it has set
    BIT_OFFSETS: list[int] = []  # and which they are, one to a byte


def fill_tables() -> None:
    for length in range(1, 9):
        LAST_NIBBLES[length] = 15 * EACH_BYTE << 64 - 8 * length
    for mask in range(256):
        for bit in range(7, -1, -1):
            if mask >> bit & 1:
                BIT_OFFSETS[mask] = BIT_OFFSETS[mask] << 8 | bit
                BIT_COUNTS[mask] += 1


fill_tables()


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


def four_bytes(text: Bytes, at: int) -> int:
    return text[at] | text[at + 1] << 8 | text[at + 2] << 16 | text[at + 3] << 24


def eight_bytes(text: Bytes, at: int) -> int:
    """As a little-endian word. The compiler makes this one load."""
    word = cython.address(text[at])
    high = four_bytes(word, 4)
    return four_bytes(word, 0) | high << 32


def decimal_value(word: int, length: int) -> int:
    """The number that a word's last digits spell: join neighbours into pairs, fours, then all eight."""
    word = (word & LAST_NIBBLES[length]) * 2561 >> 8
    word = (word & EVEN_BYTES) * 6553601 >> 16
    return (word & EVEN_PAIRS) * JOIN_FOURS >> 32


def find_bounds(block: Bytes, bounds: Bytes) -> int:
    """List where numbers start and stop, with no branch. Of the bytes allowed, only digits have bit 4 set."""
    count = before = 0
    for at in range(0, BLOCK, 8):
        digits = eight_bytes(block, at) >> 4 & EACH_BYTE
        mask = (digits ^ (digits << 8 | before)) * GATHER_BITS >> 56
        before = digits >> 56
        offsets = BIT_OFFSETS[mask] + at * EACH_BYTE
        for index in range(8):
            bounds[count + index] = offsets >> 8 * index
        count += BIT_COUNTS[mask]
    return count


def parse_bounded(block: Bytes, bounds: Bytes, count: int, numbers: Longs) -> int:
    """Read back from each number's end. Return how many it read: it stops at one of over 18 digits."""
    for index in range(count):
        stop = bounds[2 * index + 1]
        length = stop - bounds[2 * index]
        if length <= 8:
            numbers[index] = decimal_value(eight_bytes(block, stop - 8), length)
            continue
        if length > 18:
            return index
        value = decimal_value(eight_bytes(block, stop - 16), min(length - 8, 8))
        if length > 16:
            value += decimal_value(eight_bytes(block, stop - 24), length - 16) * 100_000_000
        numbers[index] = value * 100_000_000 + decimal_value(eight_bytes(block, stop - 8), 8)
    return count


def parse_slowly(text: Bytes, at: int, number: Longs) -> int:
    """Read one number of any length. Return its end, or -1 if it is past 2^63 - 1."""
    largest = 0x7FFFFFFFFFFFFFFF
    value = 0
    while at < len(text) and text[at] & 16:
        if value > largest // 10:
            return -1
        value = value * 10 + (text[at] & 15)
        at += 1
    number[0] = value
    return at if value <= largest else -1


def parse_numbers(text: Bytes, start: int, numbers: Longs) -> int:
    """Fill `numbers` from text that count_numbers passed. Return -1, or the index of one past 2^63 - 1.

    A block's bounds are found first, so that reading one number never waits for the one before.
    """
    bounds = new_bytes(BLOCK + 8)
    done = 0
    with cython.nogil:
        while done < len(numbers) and start >= 0:
            while not text[start] & 16:
                start += 1
            count = 0
            if 24 <= start <= len(text) - BLOCK:
                block = cython.address(text[start])
                count = min(find_bounds(block, cython.address(bounds[0])) // 2, len(numbers) - done)
                count = parse_bounded(block, cython.address(bounds[0]), count, cython.address(numbers[done]))
            if count:
                start += bounds[2 * count - 1]
                done += count
            else:
                start = parse_slowly(text, start, cython.address(numbers[done]))
                done += start >= 0
    return -1 if start >= 0 else done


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
