"""Proof steps, certificates, and the checker, which imports no solver."""
