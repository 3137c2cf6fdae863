"""The one model of a game: offers, leads, counters and a rule; and the state of a position."""
