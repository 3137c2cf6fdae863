"""How far each place is from the end, where retrograde analysis can tell."""

from __future__ import annotations

from cornered.core.lists import offers_and_one_way
from cornered.core.network import Network, listed_network
from cornered.game.classes import counting
from cornered.game.listing import Listing
from cornered.solvers.junctions.analysis import Analysis

UNKNOWN_DISTANCE = 2**31


class Distances:
    def __init__(self, network: Network) -> None:
        size = network.graph.size
        listed = (
            network if network.graph.listed else listed_network(size, network.edges(network.present), True)
        )
        offers, places = offers_and_one_way(listed.graph, listed.loops)[0], counting(size)
        leads, counters = offers.heads_array[: offers.start_array[offers.size]], network.copy_counters()
        analysis = Analysis(Listing(offers, leads, counters, places, places), counters, False)
        self._stage, self._length = analysis.stage_array, analysis.length_array

    def after(self, place: int) -> int:
        """The moves left once it is entered."""
        return self._length[place] if self._stage[place] else UNKNOWN_DISTANCE
