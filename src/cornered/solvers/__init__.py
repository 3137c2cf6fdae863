"""Each solver gives the verdicts on a game and the steps behind them, and says what it is sound for."""
