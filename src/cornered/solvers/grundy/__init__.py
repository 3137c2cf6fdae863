"""Grundy values: each is the least number that no move leads to. A sum of games is lost when theirs cancel.

Where the token may stay, the value is the least number that no move away leads to when an even number of
stays is left, and the next such number when it is odd. So counters count only by their parity.
"""
