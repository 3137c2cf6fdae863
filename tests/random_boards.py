"""Small random boards of every kind, each beside the same game for exhaustive play."""

from exhaustive import graph_game, maze_game, row_game, word_game

import cornered


def row(random):
    counters = [random.choice([0, 1, 1, 2, 3, 4]) for _ in range(random.randint(0, 7))]
    reach = random.choice([0, 1, 1, 2, 3, 9])
    return cornered.Row(counters, reach=reach), row_game(counters, reach)


def maze_rows(random, height, width):
    walls = random.choice([0, 0.15, 0.3, 0.6])
    return ["".join(".#"[random.random() < walls] for _ in range(width)) for _ in range(height)]


def maze(random):
    rows = maze_rows(random, random.randint(1, 4), random.randint(1, 4))
    return cornered.Maze(rows), maze_game(rows)


def fancy_maze(random):
    rows = maze_rows(random, random.randint(1, 3), random.randint(1, 4))
    offsets = [(random.randint(-2, 2), random.randint(-2, 2)) for _ in range(random.randint(0, 4))]
    moves = random.choice(["orthogonal", "king", "knight", "hex", offsets, offsets])
    wrap = random.choice([False, False, True, "vertical", "horizontal"])
    cells = maze_game(rows).places
    counters = {
        cell: random.randint(0, 3) for cell in random.sample(cells, min(len(cells), random.randint(0, 2)))
    }
    return cornered.Maze(rows, moves, wrap, counters), maze_game(rows, moves, wrap, counters)


def any_graph(random, directed, counted):
    size = random.randint(1, 6 if counted else 11)
    edges = [(random.randrange(size), random.randrange(size)) for _ in range(random.randint(0, 2 * size))]
    if directed:
        share = random.choice([0, 0.5, 0.9])
        edges += [edge[::-1] for edge in edges if random.random() < share]
    counters = [random.choice([0, 1, 1, 2, 3, 4]) for _ in range(size)] if counted else None
    board = cornered.Graph(edges, directed=directed, counters=counters, vertices=size)
    return board, graph_game(size, edges, directed, counters)


def chained_cycles(random):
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
    return cornered.Graph(edges, True, counters, size), graph_game(size, edges, True, counters)


def word_chain(random):
    letters = "abcdef"[: random.randint(1, 6)]
    words = [
        f"{random.choice(letters)}{index}{random.choice(letters)}" for index in range(random.randint(0, 12))
    ]
    return cornered.WordChain(words), word_game(words)


KINDS = {
    "row": row,
    "maze": maze,
    "fancy maze": fancy_maze,
    "graph": lambda random: any_graph(random, False, False),
    "counted graph": lambda random: any_graph(random, False, True),
    "directed graph": lambda random: any_graph(random, True, False),
    "counted directed graph": lambda random: any_graph(random, True, True),
    "chained cycles": chained_cycles,
    "word chain": word_chain,
}
