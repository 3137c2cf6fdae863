"""Explain used-up moves by the even kernel that the winner keeps the token in."""

from __future__ import annotations

import numpy as np

from cornered.core.clock import Clock
from cornered.core.streams.printing import plural
from cornered.explanation import junctions
from cornered.explanation.result import Reason
from cornered.explanation.wording import Wording
from cornered.matching.general.sides import MIXED
from cornered.solvers.even_kernels.solver import KernelSolver
from cornered.solvers.even_kernels.strategy import KernelStrategy
from cornered.solvers.solver import Solver

KERNEL = "No edge joins two of its places, and every other place has an even number of edges into it."
STEPPING_BACK = (
    "So whatever edge takes the token out, another is left to bring it back, and the number stays even. "
    "Whoever keeps stepping back in never runs out of moves."
)


def explain(solver: Solver, start: int | None, say: Wording, clock: Clock) -> Reason:
    if not isinstance(solver, KernelSolver) or (start is not None and solver.sides[start] == MIXED):
        return junctions.explain(getattr(solver, "rest", solver), start, say, clock)  # type: ignore[arg-type]
    if start is None:
        return explain_all(solver, say, clock)
    if solver.winning[start]:
        kernel = np.flatnonzero(solver.eliminated().null_vector(start) or [])
        why = f"It is in an even kernel of {say.count(len(kernel))}: {say.names(kernel)}."
        reason = Reason(
            "winning", "kernels", [say.verdict(start, "winning"), f"{why} {KERNEL} {STEPPING_BACK}"]
        )
    else:
        strategy = KernelStrategy(solver)
        strategy.push(start)
        flags = strategy.winning_kernel()
        assert flags is not None
        kernel, reply = (
            np.flatnonzero(flags[:-1]),
            next(move for move in strategy.state.legal() if flags[move]),
        )
        why = (
            f"The mover replies {say.name(reply)}. With that edge used up, the token is in an even kernel of "
            f"{say.count(len(kernel))}: {say.names(kernel)}."
        )
        paragraphs = [say.verdict(start, "losing"), f"{why} {KERNEL} {STEPPING_BACK}"]
        reason = Reason("losing", "kernels", paragraphs, reply)
    reason.kernel = kernel
    return reason


def explain_all(solver: KernelSolver, say: Wording, clock: Clock) -> Reason:
    mixed = int(np.count_nonzero(solver.sides == MIXED))
    reason = say.whole_board(solver.solve(clock), "search" if mixed else "kernels")
    reason.paragraphs.append(
        f"{solver.game.rule} Where the places fall into two sides and every edge joins the two, a start wins "
        f"exactly when it is in an even kernel. {KERNEL} {STEPPING_BACK} One Gaussian elimination, modulo 2, "
        "finds every place that is in such a kernel."
    )
    if mixed:
        reason.paragraphs.append(f"An odd cycle leaves {plural(mixed, 'start')} to a search.")
    return reason
