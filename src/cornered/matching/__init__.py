"""Maximum matching and its decompositions, for callers who care nothing for games."""
