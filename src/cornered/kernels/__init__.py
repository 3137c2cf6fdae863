"""Compiled loops on flat arrays: no labels, no files, and no checks that a caller has already made.

Each kernel is a typed `.py` file whose `.pxd` gives the C types. Locals take the type of what is
assigned to them. Names under `if not cython.compiled` are there for the type checker: the compiler
takes them from the `.pxd`.
"""
