"""The verdicts on a place, as every solver writes them. One that cannot be entered is LOSING."""

import cython

if not cython.compiled:
    FRESH, LOSING, WINNING, UNKNOWN = range(4)  # not yet looked at; the two answers; not settled
