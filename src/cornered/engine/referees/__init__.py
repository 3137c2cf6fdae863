"""Games in progress on numbered places: one referee for each way of solving a board."""
