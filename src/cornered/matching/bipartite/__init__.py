"""Maximum matching where no cycle is odd."""
