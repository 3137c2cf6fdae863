"""The three steps of the theory on numbered places: no labels, no files and no NumPy."""
