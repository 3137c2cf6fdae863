"""Exhaustive play, straight from the rule. It shares no code with the package."""

from functools import cache

OFFSETS = {
    "orthogonal": [(0, 1), (1, 0), (0, -1), (-1, 0)],
    "king": [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c],
    "knight": [(r, c) for r in range(-2, 3) for c in range(-2, 3) if r * r + c * c == 5],
    "hex": [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r != c],
}


class Game:
    def __init__(self, moves, counters=None):
        """`moves` maps every place to the places that may follow it."""
        self.places = list(moves)
        self.moves = moves
        self.counters = {place: (counters or {}).get(place, 1) for place in moves}
        self.entering_wins = cache(self._entering_wins)

    def _entering_wins(self, place, left):
        left = dict(zip(self.places, left, strict=True))
        left[place] -= 1
        state = tuple(left.values())
        return not any(left[other] and self.entering_wins(other, state) for other in self.moves[place])

    def legal_moves(self, played=()):
        options = self.moves[played[-1]] if played else self.places
        return {place for place in options if played.count(place) < self.counters[place]}

    def winning_moves(self, played=()):
        left = tuple(self.counters[place] - played.count(place) for place in self.places)
        return {place for place in self.legal_moves(played) if self.entering_wins(place, left)}


def graph_game(size, edges, directed=False, counters=None):
    moves = {vertex: set() for vertex in range(size)}
    for tail, head in edges:
        moves[tail].add(head)
        if not directed:
            moves[head].add(tail)
    return Game(moves, counters and dict(enumerate(counters)))


def row_game(counters, reach, start=0, stop=None):
    stop = len(counters) if stop is None else stop
    moves = {place: range(place, min(place + reach + 1, stop)) for place in range(start, stop)}
    return Game(moves, dict(enumerate(counters)))


def maze_game(rows, moves="orthogonal", wrap=False, counters=None):
    cells = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]

    def step(r, c):
        return (
            r % len(rows) if wrap in (True, "vertical") else r,
            c % len(rows[0]) if wrap in (True, "horizontal") else c,
        )

    offsets = OFFSETS[moves] if isinstance(moves, str) else moves
    return Game({(r, c): {step(r + dr, c + dc) for dr, dc in offsets} & {*cells} for r, c in cells}, counters)


def word_game(words):
    return Game({word: [other for other in words if other[0] == word[-1]] for word in words})
