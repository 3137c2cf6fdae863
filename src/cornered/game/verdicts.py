"""The verdicts on a place, as every solver writes them. One that cannot be entered is LOSING."""

import cython

if not cython.compiled:
    FRESH, LOSING, WINNING, UNKNOWN, DRAWN = range(5)  # FRESH is not yet looked at, and UNKNOWN not settled
