"""Small random boards of every kind and under any rule, each beside the same game for exhaustive play."""

from functools import partial

from exhaustive import graph_game, maze_game, row_game, word_game

import cornered


def some_counters(random, size, rule):
    """A counter above 1 limits a place, and so has a meaning only where places are used up."""
    choices = [0, 1, 1, 2, 3, 4] if rule.get("spend", "places") == "places" else [0, 1, 1, 1]
    return [random.choice(choices) for _ in range(size)]


def row(random, **rule):
    counters = some_counters(random, random.randint(0, 7), rule)
    reach = random.choice([0, 1, 1, 2, 3, 9])
    return cornered.Row(counters, reach=reach, **rule), row_game(counters, reach, **rule)


def maze_rows(random, height, width):
    walls = random.choice([0, 0.15, 0.3, 0.6])
    return ["".join(".#"[random.random() < walls] for _ in range(width)) for _ in range(height)]


def maze(random, **rule):
    rows = maze_rows(random, random.randint(1, 4), random.randint(1, 4))
    return cornered.Maze(rows, **rule), maze_game(rows, **rule)


def fancy_maze(random, **rule):
    rows = maze_rows(
        random, random.randint(1, 3), random.randint(1, 2 if rule.get("spend") == "moves" else 4)
    )
    offsets = [(random.randint(-2, 2), random.randint(-2, 2)) for _ in range(random.randint(0, 4))]
    moves = random.choice(["orthogonal", "king", "knight", "hex", offsets, offsets])
    wrap = random.choice([False, False, True, "vertical", "horizontal"])
    cells, most = maze_game(rows).places, 3 if rule.get("spend", "places") == "places" else 1
    counters = {
        cell: random.randint(0, most) for cell in random.sample(cells, min(len(cells), random.randint(0, 2)))
    }
    return cornered.Maze(rows, moves, wrap, counters, **rule), maze_game(rows, moves, wrap, counters, **rule)


def graph_of(size, edges, directed, counters, rule):
    board = cornered.Graph(edges, directed=directed, counters=counters, vertices=size, **rule)
    return board, graph_game(size, edges, directed, counters, **rule)


def any_graph(random, directed, counted, **rule):
    size = random.randint(1, 6 if counted or rule.get("spend") == "moves" else 11)
    edges = [(random.randrange(size), random.randrange(size)) for _ in range(random.randint(0, 2 * size))]
    if directed:
        share = random.choice([0, 0.5, 0.9])
        edges += [edge[::-1] for edge in edges if random.random() < share]
    edges = edges[:14] if rule.get("spend") == "moves" else edges
    return graph_of(size, edges, directed, some_counters(random, size, rule) if counted else None, rule)


def bipartite_graph(random, **rule):
    """With repeated edges, and now and then a triangle or a loop apart."""
    edges = [(2 * random.randrange(3), 1 + 2 * random.randrange(4)) for _ in range(random.randint(0, 13))]
    edges += random.choice([[], [], [(8, 9), (9, 10), (10, 8), (10, 6)], [(8, 8), (8, 9)]])
    return graph_of(11, edges, False, None, rule)


def acyclic_graph(random, **rule):
    """But for its loops."""
    size = random.randint(1, 7)
    order = random.sample(range(size), size)
    edges = [sorted(random.choices(range(size), k=2)) for _ in range(random.randint(0, 2 * size))]
    edges = [(order[tail], order[head]) for tail, head in edges]
    return graph_of(size, edges, True, some_counters(random, size, rule), rule)


def chained_cycles(random, **rule):
    """One-way cycles with a few chords, each with arcs to those before it."""
    size, edges = 0, []
    for length in random.choices([1, 3, 3, 4], k=random.randint(2, 3)):
        cycle = range(size, size + length)
        edges += [(cycle[at - 1], cycle[at]) for at in range(length)]
        edges += [
            (random.choice(cycle), random.randrange(size + length)) for _ in range(random.randint(0, 3))
        ]
        size += length
    counters = random.choices([1, 2, 3], [8, 1, 1], k=size)
    return graph_of(size, edges, True, counters if rule.get("spend", "places") == "places" else None, rule)


def some_words(random):
    letters = "abcdef"[: random.randint(1, 6)]
    return [f"{random.choice(letters)}{at}{random.choice(letters)}" for at in range(random.randint(0, 12))]


def word_chain(random, **rule):
    words = some_words(random)
    return cornered.WordChain(words, **rule), word_game(words, **rule)


def loose_word_chain(random, **rule):
    """A last letter may allow one more first letter, so that junctions share their offers."""
    words = some_words(random)[:10]
    allowed = {letter: {letter, random.choice("abcdef")} for letter in "abcdef"}
    board = cornered.WordChain(words, lambda word: (word[0], allowed[word[-1]]), **rule)
    return board, word_game(words, lambda word, other: other[0] in allowed[word[-1]], **rule)


KINDS = {
    "row": row,
    "maze": maze,
    "fancy maze": fancy_maze,
    "graph": partial(any_graph, directed=False, counted=False),
    "counted graph": partial(any_graph, directed=False, counted=True),
    "directed graph": partial(any_graph, directed=True, counted=False),
    "counted directed graph": partial(any_graph, directed=True, counted=True),
    "chained cycles": chained_cycles,
    "word chain": word_chain,
}
# Kinds that differ from those above only to some rules' solvers.
ALL_KINDS = KINDS | {
    "bipartite graph": bipartite_graph,
    "acyclic graph": acyclic_graph,
    "loose word chain": loose_word_chain,
}
RULES = {
    "usual": {},
    "misere": {"misere": True},
    "moves": {"spend": "moves"},
    "misere moves": {"spend": "moves", "misere": True},
    "endless": {"spend": "nothing"},
    "misere endless": {"spend": "nothing", "misere": True},
}
