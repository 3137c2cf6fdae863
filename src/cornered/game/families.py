"""Which theory is sound for which game.

A family has a line in `solvers.solver.SOLVERS`, and a module of its name in `proofs` and in `explanation`.
"""

from __future__ import annotations

from cornered.game.model import Game, NetworkGame, RowGame
from cornered.game.rule import USUAL


def family_of(game: Game) -> str:
    if game.rule != USUAL:
        raise NotImplementedError(game.rule)
    if isinstance(game, NetworkGame):
        return "components" if game.network.directed else "matching"
    return "row" if isinstance(game, RowGame) else "junctions"
