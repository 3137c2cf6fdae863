"""Which theory is sound for which game.

A family has a line in `solvers.solver.SOLVERS`, and a module of its name in `proofs` and in `explanation`.
"""

from __future__ import annotations

from cornered.game.model import Game, NetworkGame, RowGame


def family_of(game: Game) -> str:
    spend, misere = game.rule
    if isinstance(game, RowGame):
        return "row"
    if spend == "nothing":
        return "retrograde"
    if misere or not isinstance(game, NetworkGame):
        return "junctions"
    if spend == "moves":
        return "junctions" if game.network.directed else "even_kernels"
    return "components" if game.network.directed else "matching"
