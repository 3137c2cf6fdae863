"""What a certificate holds for the bipartite components. proofs/even_kernels.py says how it is checked."""

from __future__ import annotations

from itertools import count

import numpy as np

from cornered.core.edges import Flags, Numbers, network_of
from cornered.proofs.even_kernels import challenge, drawn_bits
from cornered.solvers.even_kernels.elimination import Elimination


def answers_to(edges: Numbers, losing: Flags) -> Numbers:
    demands = np.ascontiguousarray(challenge(edges, losing).T, np.uint64)
    answers = np.zeros_like(demands)
    for demand, answer in zip(demands, answers, strict=True):
        Elimination(network_of(len(losing), edges).graph, demand.data).complete(answer.data)
    return answers.T.astype(np.int64)


def kernel_evidence(edges: Numbers, winning: Flags) -> dict[str, Numbers]:
    answers, elimination = answers_to(edges, ~winning), Elimination(network_of(len(winning), edges).graph)
    for attempt in count():  # So many random kernels all but never miss a winning start.
        kernels = drawn_bits(b"%d" % attempt, len(winning))
        elimination.complete(kernels.view(np.uint64).data)
        if np.array_equal(kernels != 0, winning):
            break
    return {"kernels": kernels, "answers": answers}
