"""Proof-number search, for what no other solver settles."""
