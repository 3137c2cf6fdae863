"""Maximum matching of any graph, with blossoms."""
