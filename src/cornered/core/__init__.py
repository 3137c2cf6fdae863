"""What every layer stands on: memory, threads, adjacency, naming and streams. It knows of no game."""
