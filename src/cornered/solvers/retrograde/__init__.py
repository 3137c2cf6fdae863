"""Games in which nothing is used up, so that a position is only a junction. Endless play is a draw."""
