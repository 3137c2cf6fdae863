"""Play on a directed board: by the verdicts already known for as long as they hold, then by new ones."""

from __future__ import annotations

from typing import NamedTuple

from cornered.core.clock import Clock, Progress
from cornered.core.memory import Ints, copied, new_ints
from cornered.core.network import Network
from cornered.game.model import NetworkGame
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING
from cornered.proofs.steps import COMPONENTS, SEARCH
from cornered.solvers.components.components import Components
from cornered.solvers.lasting import Lookahead
from cornered.solvers.matching import MatchingStrategy
from cornered.solvers.search.search import Search, Task
from cornered.solvers.search.strategy import UNTOUCHED, SearchingStrategy, are_enough
from cornered.solvers.strategy import NO_MOVE, Strategy


class Basis(NamedTuple):
    """What is known at one point of the game."""

    solver: Components
    floor: int = UNTOUCHED  # the lowest stage entered since the solver began, dropped places apart
    inner: Strategy | None = None  # the game within that stage, if it is a component of several places
    members: Ints = new_ints(0)  # and its places
    fresh: bool = True  # whether no move has been made since


class ComponentStrategy(SearchingStrategy):
    def __init__(
        self,
        network: Network,
        solved: Components | None,
        is_inner: bool = False,
        search: Search | None = None,
    ) -> None:
        super().__init__(NetworkGame(network).state())
        self._network, self._lookahead = network, Lookahead(self.state)
        self._is_inner = is_inner  # and so has no directed game within it, or they could nest without end
        self._solved = solved
        self._search = search  # of the whole network, if one has been begun
        self._bases: list[Basis | None] = [Basis(solved) if solved else None]  # one for each position

    def push(self, place: int) -> None:
        self._bases.append(self._after(self._bases[-1], place))
        super().push(place)

    def _after(self, basis: Basis | None, place: int) -> Basis | None:
        if basis is None:
            return None
        solver, floor, inner, members, _ = basis
        stage = solver.stage[place]
        is_searched = solver.method[place] == SEARCH
        if not stage or stage > floor or (is_searched and self._is_inner):
            if basis.fresh and solver is not self._solved:
                self._bases[-1] = None  # It is this game's own, and one for each move would fill the memory.
            return None
        if solver.reply[place]:
            # Dropped places never hold a verdict up, but this move does leave the component.
            return Basis(solver, floor, fresh=False)
        if solver.method[place] == COMPONENTS:
            inner = None
        elif stage < floor and is_searched:
            members, part = solver.component_around(place)
            inner = ComponentStrategy(part, None, True, solver.searches.get(stage))
        elif stage < floor:
            members, matcher = solver.matched_around(place)
            inner = MatchingStrategy(matcher)
        elif inner is None:
            return None
        if inner:
            inner.push(solver.local[place])
        return Basis(solver, stage, inner, members, fresh=False)

    def pop(self) -> None:
        basis = self._bases.pop()
        if basis and basis.inner:
            basis.inner.pop()
        super().pop()

    def _known(self, basis: Basis, move: int) -> int:
        """The verdict on a move that does not stay within `basis.inner`, or UNKNOWN if it needs a basis."""
        solver = basis.solver
        stage = solver.stage[move]
        if 0 < stage < basis.floor or (stage == basis.floor and solver.reply[move]):
            return solver.verdict[move]
        if stage == basis.floor and move == self.line[-1] and solver.method[move] == COMPONENTS:
            return WINNING if self.state.left_array[move] % 2 else LOSING
        return UNKNOWN

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        basis = self._bases[-1]
        if basis:
            within = self._inner_verdicts(basis, clock, until_win)
            verdicts = [within.get(move) or self._known(basis, move) for move in moves]
            if within or are_enough(verdicts, until_win):
                return verdicts
        if not (basis and basis.fresh and basis.solver.can_resume(clock)):
            basis = self._rebase(moves, clock)
        if self._search is None:
            basis.solver.settle(clock, moves, until_win)
        verdicts = [basis.solver.verdict[move] for move in moves]
        if self._search is None or are_enough(verdicts, until_win):
            return verdicts
        search, counts = self._search, copied(self.state.left_array)
        known = dict(zip(moves, verdicts, strict=True))
        return self._searched(known, lambda move: Task(search, counts, move, move), clock, until_win)

    def _task_of(self, move: int) -> Task | None:
        basis = self._bases[-1]
        if basis and isinstance(basis.inner, ComponentStrategy) and basis.solver.stage[move] == basis.floor:
            return basis.inner._task_of(basis.solver.local[move])
        return self._tasks.get(move) or (basis.solver.task_of(move) if basis and basis.fresh else None)

    def quickest(self, moves: list[int]) -> int:
        basis = self._bases[-1]
        if basis is None or len(moves) == 1:
            return moves[0]
        if isinstance(basis.inner, ComponentStrategy):
            return basis.members[basis.inner.quickest([basis.solver.local[move] for move in moves])]
        stage, length = basis.solver.analysis.stage_array, basis.solver.analysis.length_array
        lengths = {move: length[move] if stage[move] else UNTOUCHED for move in moves}
        return min(moves, key=lambda move: task.length if (task := self._task_of(move)) else lengths[move])

    def _rebase(self, moves: list[int], clock: Clock) -> Basis:
        basis = Basis(Components(self._network.with_counters(self.state.left_array), clock, moves))
        former = self._bases[-1]
        if former is None or former.inner is None:  # An inner game must stay, to be undone in step.
            self._bases[-1] = basis
        return basis

    def _inner_verdicts(self, basis: Basis, clock: Clock, until_win: bool) -> dict[int, int]:
        if basis.inner is None:
            return {}
        members, moves = basis.members, basis.inner.state.legal()
        verdicts = basis.inner.judge(moves, clock, until_win)
        return {members[move]: verdict for move, verdict in zip(moves, verdicts, strict=True)}

    def outcome(self, budget: float | None, progress: Progress | None) -> int:
        basis = self._bases[-1]
        if basis and basis.inner:
            return basis.inner.outcome(budget, progress)
        return super().outcome(budget, progress)

    def best(self, budget: float | None, progress: Progress | None) -> int:
        basis = self._bases[-1]
        # Every move out of a component loses, so a win lies within it.
        if basis and isinstance(basis.inner, MatchingStrategy) and self.outcome(budget, progress) == WINNING:
            move = self.state.finishing_move()
            return basis.members[basis.inner.best(budget, progress)] if move == NO_MOVE else move
        return super().best(budget, progress)

    def lasting(self, moves: list[int]) -> int:
        basis = self._bases[-1]
        tasks = {move: task for move in moves if (task := self._task_of(move)) and task.length}
        if tasks:
            return max(tasks, key=lambda move: tasks[move].length)
        if basis and basis.inner and all(basis.solver.stage[at] == basis.floor for at in moves):
            return basis.members[basis.inner.lasting([basis.solver.local[move] for move in moves])]
        return self._lookahead.longest_lasting(moves, basis.solver.reply if basis else None, 1)
