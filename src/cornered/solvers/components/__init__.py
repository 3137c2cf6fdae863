"""Settle a directed game by its strongly connected components, from the far end back."""
