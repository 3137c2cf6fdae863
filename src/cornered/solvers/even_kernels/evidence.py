"""What a certificate holds for the bipartite components. proofs/even_kernels.py says how it is checked."""

from __future__ import annotations

from itertools import count

import numpy as np
from numpy.typing import NDArray

from cornered.proofs.even_kernels import challenge, drawn_bits
from cornered.solvers.even_kernels.edges import graph_of
from cornered.solvers.even_kernels.elimination import Elimination


def answers_to(edges: NDArray[np.int32], losing: NDArray[np.bool_]) -> NDArray[np.int64]:
    demands = np.ascontiguousarray(challenge(edges, losing).T, np.uint64)
    answers = np.zeros_like(demands)
    for demand, answer in zip(demands, answers, strict=True):
        Elimination(graph_of(len(losing), edges), demand.data).complete(answer.data)
    return answers.T.astype(np.int64)


def kernel_evidence(edges: NDArray[np.int32], winning: NDArray[np.bool_]) -> dict[str, NDArray[np.int64]]:
    answers, elimination = answers_to(edges, ~winning), Elimination(graph_of(len(winning), edges))
    for attempt in count():  # So many random kernels all but never miss a winning start.
        kernels = drawn_bits(b"%d" % attempt, len(winning))
        elimination.complete(kernels.view(np.uint64).data)
        if np.array_equal(kernels != 0, winning):
            break
    return {"kernels": kernels, "answers": answers}
