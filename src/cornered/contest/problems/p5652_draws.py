"""Queries drawn from the generator x -> (factor * x + addend) % modulus, with no division.

LANES consecutive draws advance together by one long jump, so no draw waits for the one before.
A product is reduced with a precomputed ratio (Shoup's method), which leaves one subtraction to make.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from cornered.core.memory import Bytes, new_bytes, new_ints, new_words
    from cornered.solvers.row.chains import Chains

LANES = 512


def jump(factor: int, addend: int, modulus: int, steps: int) -> tuple[int, int]:
    """The factor and addend that take `steps` steps at once."""
    if factor <= 1:
        return (factor**steps % modulus, addend * (steps if factor else min(steps, 1)) % modulus)
    power = pow(factor, steps, modulus * (factor - 1))
    return power % modulus, addend * ((power - 1) // (factor - 1)) % modulus


def high_product(left: int, right: int) -> int:
    mask = 0xFFFFFFFF
    low = (left >> 32) * (right & mask) + ((left & mask) * (right & mask) >> 32)
    middle = (left & mask) * (right >> 32) + (low & mask)
    return (left >> 32) * (right >> 32) + (low >> 32) + (middle >> 32)


class Moments:
    """How many queries the mover wins, and the sums of their numbers and squares, modulo 2^32."""

    def __init__(self) -> None:
        self.count = self.total = self.squares = 0

    def add(self, answers: Bytes, length: int, first: int) -> None:
        count = total = squares = 0
        number = first
        for query in range(length):
            won = answers[query]
            count += won
            total += number & -won
            squares += (number & -won) * number
            number += 1
        self.count += count
        self.total += total
        self.squares += squares


class Lanes:
    """The draws that follow `seed`, as places of a row of `length`. The modulus is below 2^63."""

    def __init__(self, seed: int, factor: int, addend: int, modulus: int, length: int) -> None:
        self.is_narrow = modulus < 2**31
        self.wide = new_words(LANES)
        self.narrow = new_ints(LANES)
        self.places = new_ints(LANES)
        for lane in range(LANES):
            seed = (seed * factor + addend) % modulus
            self.wide[lane] = seed
            self.narrow[lane] = self.wide[lane] & 0x7FFFFFFF
        factor, addend = jump(factor, addend, modulus, LANES)
        bits = 32 if self.is_narrow else 64
        self.factor, self.addend, self.modulus, self.length = factor, addend, modulus, length
        self.factor_ratio = (factor << bits) // modulus
        self.addend_ratio = (addend << bits) // modulus
        self.length_ratio = (2**32 - 1 if self.is_narrow else 2**64 - 1) // length

    def _step_narrow(self) -> None:
        draws, places = self.narrow, self.places
        factor, addend, modulus, length = self.factor, self.addend, self.modulus, self.length
        factor_ratio, addend_ratio, length_ratio = self.factor_ratio, self.addend_ratio, self.length_ratio
        for lane in range(LANES):
            draw = draws[lane]
            quotient = cython.cast(cython.ulonglong, draw) * length_ratio >> 32
            rest = draw - quotient * length - length
            places[lane] = rest + (length & rest >> 31)
            quotient = cython.cast(cython.ulonglong, draw) * factor_ratio + addend_ratio >> 32
            rest = draw * factor + addend - quotient * modulus - modulus
            draws[lane] = rest + (modulus & rest >> 31)

    def _step_wide(self) -> None:
        for lane in range(LANES):
            draw = self.wide[lane]
            rest = draw - high_product(draw, self.length_ratio) * self.length
            self.places[lane] = min(rest, rest - self.length)
            rest = draw * self.factor - high_product(draw, self.factor_ratio) * self.modulus
            rest = min(rest, rest - self.modulus) + self.addend
            self.wide[lane] = min(rest, rest - self.modulus)

    def won_moments(self, chains: Chains, count: int) -> Moments:
        """Answer the next `count` queries, numbered from 0, of two draws each."""
        answers = new_bytes(LANES // 2)
        sums = Moments()
        done = 0
        with cython.nogil:
            while done < count:
                if self.is_narrow:
                    self._step_narrow()
                else:
                    self._step_wide()
                batch = min(LANES // 2, count - done)
                chains.answer_unordered(self.places, batch, answers)
                sums.add(answers, batch, done)
                done += batch
        return sums
