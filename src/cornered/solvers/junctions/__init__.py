"""Any listed game in which play ends: retrograde analysis on its junctions, then a search of the rest."""
