"""A module for each contest problem, and beside it the kernels that only that problem needs."""
