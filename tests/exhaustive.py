"""Exhaustive play, straight from the rule. It shares no code with the package."""

from collections import Counter
from functools import cache

OFFSETS = {
    "orthogonal": [(0, 1), (1, 0), (0, -1), (-1, 0)],
    "king": [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c],
    "knight": [(r, c) for r in range(-2, 3) for c in range(-2, 3) if r * r + c * c == 5],
    "hex": [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r != c],
}


class Game:
    def __init__(self, moves, counters=None, spend="places", misere=False, uses=None):
        """`moves` maps every place to the places that may follow it.

        Where moves are used up, `uses` counts them: an arc is a tuple of its ends, and an edge a frozenset.
        """
        self.places = list(moves)
        self.moves = moves
        self.counters = {place: (counters or {}).get(place, 1) for place in moves}
        self.spend, self.misere = spend, misere
        self.stock = {"places": self.counters, "moves": uses or {}, "nothing": {}}[spend]
        self.index = {thing: index for index, thing in enumerate(self.stock)}
        self.score, self.value = cache(self._score), cache(self._value)

    def onward(self, token, left):
        """Each legal move, with what is left after it. The token is None until it is placed."""
        for place in self.places if token is None else self.moves[token]:
            spent = [place] if self.spend == "places" else [(token, place), frozenset([token, place])]
            at = next((self.index[thing] for thing in spent if thing in self.index), None)
            if self.counters[place] and (at is None or left[at]):
                yield place, left if at is None else (*left[:at], left[at] - 1, *left[at + 1 :])

    def after(self, played):
        token, left = None, tuple(self.stock.values())
        for place in played:
            token, left = place, dict(self.onward(token, left))[place]
        return token, left

    def _score(self, token, left, patience):
        """For the mover: 0 for a draw, or else the sooner the end the further from 0."""
        if patience == 0:
            return 0
        best = None
        for move in self.onward(token, left):
            score = -self.score(*move, patience and patience - 1)
            best = score if best is None else max(best, score)
            if best > 0 and not patience:
                break
        return (patience or 1) * (1 if self.misere else -1) if best is None else best

    def scores(self, played=()):
        """Of each move, for the mover. A win that can be forced at all needs no place twice."""
        patience = len(self.places) + 1 if self.spend == "nothing" else None
        return {place: -self.score(place, left, patience) for place, left in self.onward(*self.after(played))}

    def length(self, start):
        score = self.scores()[start]
        return len(self.places) + 1 - abs(score) if score else None

    def outcome(self, played=()):
        best = max(self.scores(played).values(), default=1 if self.misere else -1)
        return "win" if best > 0 else "loss" if best < 0 else "draw"

    def legal_moves(self, played=()):
        return set(dict(self.onward(*self.after(played))))

    def winning_moves(self, played=()):
        return {place for place, score in self.scores(played).items() if score > 0}

    def drawn_moves(self, played=()):
        return {place for place, score in self.scores(played).items() if score == 0}

    def _value(self, token, left):
        ahead = {self.value(*move) for move in self.onward(token, left)}
        return min(set(range(len(ahead) + 1)) - ahead)

    def grundy_value(self, played=()):
        return self.value(*self.after(played))


def graph_game(size, edges, directed=False, counters=None, **rule):
    moves = {vertex: set() for vertex in range(size)}
    for tail, head in edges:
        moves[tail].add(head)
        if not directed:
            moves[head].add(tail)
    uses = Counter(map(tuple if directed else frozenset, edges))
    return Game(moves, counters and dict(enumerate(counters)), uses=uses, **rule)


def row_game(counters, reach, start=0, stop=None, **rule):
    stop = len(counters) if stop is None else stop
    moves = {place: range(place, min(place + reach + 1, stop)) for place in range(start, stop)}
    return Game(moves, dict(enumerate(counters)), **rule)


def maze_game(rows, moves="orthogonal", wrap=False, counters=None, **rule):
    cells = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]

    def step(r, c):
        return (
            r % len(rows) if wrap in (True, "vertical") else r,
            c % len(rows[0]) if wrap in (True, "horizontal") else c,
        )

    offsets = OFFSETS[moves] if isinstance(moves, str) else moves
    onward = {(r, c): {step(r + dr, c + dc) for dr, dc in offsets} & {*cells} for r, c in cells}
    kind = frozenset if {*offsets} == {(-dr, -dc) for dr, dc in offsets} else tuple
    return Game(onward, counters, uses={kind([cell, to]): 1 for cell in cells for to in onward[cell]}, **rule)


def word_game(words, follows=lambda word, other: other[0] == word[-1], spend="places", misere=False):
    """A word is a move as much as a place."""
    moves = {word: [other for other in words if follows(word, other)] for word in words}
    return Game(moves, spend="places" if spend == "moves" else spend, misere=misere)
