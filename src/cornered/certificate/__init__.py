"""Proofs of a board's winning starts. `writer` asks the solvers for one; nothing else here imports them."""
