"""Make, shrink and explain rows and their ranges. Ranges are (l, r) rows of an array, and count from 1."""

from __future__ import annotations

import numpy as np

import cornered
from cornered.contest.problem import Keep
from cornered.core.dice import Dice, Numbers


def random_counters(dice: Dice, family: str, length: int, most: int) -> Numbers:
    odd = dice.chances(100 if family == "deep-chain" else dice.pick(20, 50, 50, 80), length)
    halves = most // 2 if family in ("largest", "overflow") or length > 100 else 3
    return 2 * dice.numbers(1, halves, length) - odd


def random_ranges(dice: Dice, family: str, length: int, count: int) -> Numbers:
    ranges = dice.numbers(1, length, count, 2)
    if family == "single-place":
        ranges[:, 1] = ranges[:, 0]
    if family == "deep-chain":
        ranges[0] = 1, length
    return np.sort(ranges)


def plainer(numbers: Numbers, keep: Keep) -> Numbers:
    """Those not kept become 1 or 2, of the same parity."""
    return np.where(keep(len(numbers)), numbers, 2 - numbers % 2)


def reduce_row(counters: Numbers, reach: int, ranges: Numbers, keep: Keep) -> tuple[Numbers, int, Numbers]:
    kept = keep(len(counters))
    before = np.concatenate([[0], kept.cumsum()])
    lefts = np.minimum(before[ranges[:, 0] - 1] + 1, before[-1])
    ranges = np.column_stack([lefts, np.maximum(lefts, before[ranges[:, 1]])])
    return plainer(counters[kept], keep), int(keep(reach).sum()), ranges


def explain_range(counters: Numbers, reach: int, left: int, right: int) -> str:
    return cornered.explain(cornered.Row(counters, reach), left - 1, right).text
