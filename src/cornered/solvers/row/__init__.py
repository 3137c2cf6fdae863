"""Rows of counters: their chains of winning starts, fixed or changing, and queries on ranges."""
