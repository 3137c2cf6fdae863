"""Sound for a linked game: retrograde analysis on its junctions, then a search on its classes."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Any

from cornered.core import lists
from cornered.core.clock import Clock
from cornered.core.network import listed_network
from cornered.game.linked import LinkedGame
from cornered.game.verdicts import LOSING, UNKNOWN, WINNING
from cornered.proofs.steps import COMPONENTS, SEARCH, Steps, with_unknown
from cornered.solvers.components.peeling import Peeling
from cornered.solvers.search.junction_positions import JunctionPositions
from cornered.solvers.search.patterns import Patterns
from cornered.solvers.search.rounds import Crew, Search
from cornered.solvers.solver import Solver
from cornered.solvers.strategy import Strategy


class Junctions:
    """Verdicts on the classes of a game, when class c has `counts[c]` words left."""

    def __init__(self, game: LinkedGame, counts: Sequence[int]) -> None:
        letters, ends = len(game.junctions), game.ends
        self._ends, self._counts = ends, counts
        arcs, odd_loops = array("i"), bytearray(letters)
        for (first, last), count in zip(ends, counts, strict=True):
            if first == last:
                odd_loops[first] = count % 2
            elif count:
                arcs.extend((first, last))
        # A letter is WINNING when a word that ends in it wins: the mover there loses.
        self.letter_verdict = bytearray(letters)
        graph = listed_network(letters, memoryview(arcs), directed=True).graph
        peeling = Peeling(graph, memoryview(self.letter_verdict), memoryview(odd_loops))
        peeling.begin_everywhere()
        while members := peeling.next_component():
            for letter in members:
                self.letter_verdict[letter] = UNKNOWN
        self.stage, self.reply = peeling.stage_array, peeling.reply_array
        self.verdict = bytearray(map(self._peeled_verdict, ends, counts))

    def _peeled_verdict(self, ends: tuple[int, int], count: int) -> int:
        first, last = ends
        verdict = self.letter_verdict[last] if count else LOSING
        if first == last and count and verdict != UNKNOWN and not self.reply[last]:
            return WINNING + LOSING - verdict  # the word itself was one of the loops
        return verdict

    def _scarce_first(self) -> list[int]:
        """The unsettled letters. Those with few ways out are in most proofs, so they head the patterns."""
        ways_out, ways_in = [1] * len(self.letter_verdict), [1] * len(self.letter_verdict)
        for (first, last), count in zip(self._ends, self._counts, strict=True):
            ways_out[first] += count
            ways_in[last] += count
        unsettled = [letter for letter, verdict in enumerate(self.letter_verdict) if verdict == UNKNOWN]
        return sorted(unsettled, key=lambda letter: ways_out[letter] / ways_in[letter])

    def _core(self) -> tuple[Search, dict[int, int]]:
        """The game on the unsettled letters, and the place in it that each unsettled class opens with."""
        number = {letter: index for index, letter in enumerate(self._scarce_first())}
        # Words from settled letters are only ever openings, so they all start from one letter more.
        outside = len(number)
        opening, counts = {}, {}
        for index, (first, last) in enumerate(self._ends):
            if self._counts[index] and last in number:
                opening[index] = pair = number.get(first, outside), number[last]
                counts[pair] = self._counts[index] if first in number else 0
        place = {pair: index for index, pair in enumerate(sorted(counts))}
        offers = lists.grouped(outside + 1, memoryview(array("i", [first for first, _ in place])))
        leads = memoryview(array("i", [last for _, last in place]))
        opposite = memoryview(array("i", [place.get((last, first), -1) for first, last in place]))
        counters = memoryview(array("q", [counts[pair] for pair in place]))
        patterns = Patterns(outside + 1, len(place))
        search = Search(
            lambda: JunctionPositions(offers, leads, opposite, counters, patterns), len(place), patterns
        )
        return search, {index: place[pair] for index, pair in opening.items()}

    def settle(self, clock: Clock, wanted: Sequence[int] | None = None, until_win: bool = False) -> None:
        """Search until the wanted classes are settled, or one of them wins, or the clock stops."""
        wanted = range(len(self.verdict)) if wanted is None else wanted
        known = {self.verdict[index] for index in wanted}
        if UNKNOWN not in known or (until_win and WINNING in known) or not clock.running():
            return
        search, opening = self._core()
        places = sorted({opening[index] for index in wanted if self.verdict[index] == UNKNOWN})
        crew = Crew(clock)
        while clock.running() and not (until_win and WINNING in search.verdict):
            tasks = [(search, place) for place in places if search.is_open(place)]
            if not tasks:
                break
            crew.run_round(tasks, until_win)
        for index, place in opening.items():
            if self.verdict[index] == UNKNOWN:
                self.verdict[index] = search.verdict[place]

    def methods(self) -> bytes:
        methods = bytes(
            SEARCH if self.letter_verdict[last] == UNKNOWN else COMPONENTS for _, last in self._ends
        )
        return with_unknown(methods, bytes(self.verdict))


class JunctionSteps(Steps):
    def __init__(self, game: LinkedGame, junctions: Junctions) -> None:
        self.verdicts = bytes(map(junctions.verdict.__getitem__, game.class_of))
        self.methods = bytes(map(junctions.methods().__getitem__, game.class_of))
        self._game, self._stage = game, junctions.stage

    def evidence(self) -> dict[str, Any]:
        """A place's stage is that of the junction it leads to."""
        import numpy as np

        stages = np.array([self._stage[last] for _, last in self._game.ends], np.int64)[self._game.class_of]
        staged = np.flatnonzero((stages > 0) & (np.frombuffer(self.verdicts, np.uint8) != UNKNOWN))
        return {"places": staged, "stages": stages[staged]}


class JunctionSolver(Solver):
    game: LinkedGame
    _complete: bytes | None = None

    def __init__(self, game: LinkedGame) -> None:
        self.game = game

    def solve(self, clock: Clock, starts: Sequence[int] | None = None) -> JunctionSteps:
        junctions = Junctions(self.game, self.game.counts)
        junctions.settle(clock, None if starts is None else [self.game.class_of[start] for start in starts])
        steps = JunctionSteps(self.game, junctions)
        if UNKNOWN not in steps.verdicts:
            self._complete = steps.verdicts
        return steps

    def strategy(self) -> Strategy:
        return JunctionStrategy(self.game, self._complete)


class JunctionStrategy(Strategy):
    """Junctions are few, so each position is judged from the places that are left."""

    def __init__(self, game: LinkedGame, opening_verdicts: bytes | None) -> None:
        super().__init__(game.state())
        self._game, self._opening_verdicts = game, opening_verdicts
        self._known: tuple[list[int], Junctions] | None = None  # a line, and the verdicts after it

    def _junctions(self, afresh: bool = False) -> Junctions:
        if afresh or self._known is None or self._known[0] != self.line:
            counts = list(self._game.counts)
            for place in self.line:
                counts[self._game.class_of[place]] -= 1
            self._known = list(self.line), Junctions(self._game, counts)
        return self._known[1]

    def judge(self, moves: list[int], clock: Clock, until_win: bool) -> list[int]:
        if self._opening_verdicts is not None and not self.line:
            return [self._opening_verdicts[move] for move in moves]
        junctions, classes = self._junctions(clock.workers == 1), [self._game.class_of[at] for at in moves]
        junctions.settle(clock, classes, until_win)
        return [junctions.verdict[each] for each in classes]

    def lasting(self, moves: list[int]) -> int:
        # Junctions are staged from the end of the game back, and those that needed a search have no stage.
        stage, game = self._junctions().stage, self._game
        return max(moves, key=lambda move: stage[game.ends[game.class_of[move]][1]] or len(stage) + 1)
