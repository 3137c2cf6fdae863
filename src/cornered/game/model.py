"""A game, on numbered places.

The token stands at a junction, which offers places. A move enters one, takes one from its counter, and
leads to the next junction. Placing the token is the first move, and who cannot move loses.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from cornered.core.arrays import positive
from cornered.core.memory import Longs, copied
from cornered.core.network import Network

if TYPE_CHECKING:
    from cornered.game.state import State


class Game:
    """Never changed once built. Its subclasses are the forms in which offers and leads are held."""

    def openings(self) -> bytes:
        """A flag for each place where the token may be placed."""
        raise NotImplementedError

    def state(self) -> State:
        """A new game, with the token not placed yet."""
        raise NotImplementedError


class NetworkGame(Game):
    """Each place is its own junction, which offers its neighbours and, by a loop, itself."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def openings(self) -> bytes:
        return bytes(self.network.present)

    def state(self) -> State:
        from cornered.game.state import State

        return State(self.network.copy_counters(), self.network.graph, self.network.loops)


class RowGame(Game):
    """Each place is its own junction, which offers itself and the `reach` places to its right."""

    def __init__(self, counters: Longs, reach: int) -> None:
        self.counters, self.reach = counters, reach

    def openings(self) -> bytes:
        return bytes(positive(self.counters))

    def state(self) -> State:
        from cornered.game.state import State

        return State(copied(self.counters), None, reach=min(self.reach, len(self.counters)))
