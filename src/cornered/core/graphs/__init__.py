"""Callers' graphs and matrices, from any library, as numbered networks with their labels."""
