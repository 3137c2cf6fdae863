"""The boards, in the user's own labels. A board never changes, and remembers its answer."""
