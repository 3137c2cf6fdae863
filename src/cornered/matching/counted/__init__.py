"""Maximum b-matching, in which a vertex is used up to its counter."""
