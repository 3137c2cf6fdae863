"""The public boards, a folder for each kind, and what they share: labels go in, and labels come out."""
