"""Solve a word chain on its letters. A place is a class of words with the same first and last letter."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from cornered.engine.arena import listed_arena
from cornered.engine.clock import Clock
from cornered.engine.lexicon import Lexicon
from cornered.engine.search import Crew, Search
from cornered.engine.verdicts import COMPONENTS, SEARCH, with_unknown
from cornered.kernels import lists
from cornered.kernels.codes import LOSING, STUCK, WINNING
from cornered.kernels.letter_rules import LetterRules
from cornered.kernels.patterns import Patterns
from cornered.kernels.sweep import Sweep


class LetterSolver:
    """Verdicts on the classes of a lexicon, when class c has `counts[c]` words left."""

    def __init__(self, lexicon: Lexicon, counts: Sequence[int]) -> None:
        letters, ends = len(lexicon.letters), lexicon.ends
        self._ends, self._counts = ends, counts
        arcs, odd_loops = array("i"), bytearray(letters)
        for (first, last), count in zip(ends, counts, strict=True):
            if first == last:
                odd_loops[first] = count % 2
            elif count:
                arcs.extend((first, last))
        # A letter is WINNING when a word that ends in it wins: the mover there loses.
        self.letter_verdict = bytearray(letters)
        graph = listed_arena(letters, memoryview(arcs), directed=True).graph
        sweep = Sweep(graph, memoryview(self.letter_verdict), memoryview(odd_loops))
        sweep.begin_everywhere()
        while members := sweep.next_component():
            for letter in members:
                self.letter_verdict[letter] = STUCK
        self.rank, self.reply = sweep.rank_array, sweep.reply_array
        self.verdict = bytearray(map(self._swept_verdict, ends, counts))

    def _swept_verdict(self, ends: tuple[int, int], count: int) -> int:
        first, last = ends
        verdict = self.letter_verdict[last] if count else LOSING
        if first == last and count and verdict != STUCK and not self.reply[last]:
            return WINNING + LOSING - verdict  # the word itself was one of the loops
        return verdict

    def _scarce_first(self) -> list[int]:
        """The unsettled letters. Those with few ways out are in most proofs, so they head the patterns."""
        ways_out, ways_in = [1] * len(self.letter_verdict), [1] * len(self.letter_verdict)
        for (first, last), count in zip(self._ends, self._counts, strict=True):
            ways_out[first] += count
            ways_in[last] += count
        unsettled = [letter for letter, verdict in enumerate(self.letter_verdict) if verdict == STUCK]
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
            lambda: LetterRules(offers, leads, opposite, counters, patterns), len(place), patterns
        )
        return search, {index: place[pair] for index, pair in opening.items()}

    def settle(self, clock: Clock, wanted: Sequence[int] | None = None, until_win: bool = False) -> None:
        """Search until the wanted classes are settled, or one of them wins, or the clock stops."""
        wanted = range(len(self.verdict)) if wanted is None else wanted
        known = {self.verdict[index] for index in wanted}
        if STUCK not in known or (until_win and WINNING in known) or not clock.running():
            return
        search, opening = self._core()
        places = sorted({opening[index] for index in wanted if self.verdict[index] == STUCK})
        crew = Crew(clock)
        while clock.running() and not (until_win and WINNING in search.verdict):
            tasks = [(search, place) for place in places if search.is_open(place)]
            if not tasks:
                break
            crew.run_round(tasks, until_win)
        for index, place in opening.items():
            if self.verdict[index] == STUCK:
                self.verdict[index] = search.verdict[place]

    def methods(self) -> bytes:
        methods = bytes(
            SEARCH if self.letter_verdict[last] == STUCK else COMPONENTS for _, last in self._ends
        )
        return with_unknown(methods, bytes(self.verdict))
