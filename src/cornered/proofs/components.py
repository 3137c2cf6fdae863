"""Check the claims on a directed network, stage by stage."""

from __future__ import annotations

import numpy as np

from cornered.core.lists import is_reversible
from cornered.core.network import Network, listed_network
from cornered.errors import CertificateError
from cornered.game.model import NetworkGame
from cornered.proofs.claims import Claims
from cornered.proofs.matching import check_matching


def within_stages(claims: Claims, network: Network) -> Network:
    """The reversible board that is left once each stage has been cut off from the earlier ones."""
    stages = claims.stages(np.frombuffer(network.present, np.bool_))
    arcs = np.asarray(network.edges(network.present)).reshape(-1, 2)
    own, other = stages[arcs].T
    earlier = (other > 0) & (other < own)
    kept = stages > 0
    kept[arcs[earlier & claims.winning[arcs[:, 1]], 0]] = False
    onward = arcs[kept[arcs[:, 0]] & ~earlier]
    strays = ~kept[onward[:, 1]] | (stages[onward[:, 0]] != stages[onward[:, 1]])
    claims.blame(
        onward[strays.argmax(), 0] if strays.any() else -1, "has a move that no earlier stage settles"
    )
    inner = listed_network(len(stages), onward.reshape(-1).data, directed=True)
    if not is_reversible(inner.graph):
        raise CertificateError("a move within a stage cannot be reversed")
    return inner.with_counters((np.asarray(network.copy_counters()) * kept).data)


def check(claims: Claims, game: NetworkGame) -> None:
    check_matching(claims, within_stages(claims, game.network))
