"""A knight never returns to a cell. From how many cells does the player who places it win?"""

import cornered

FULL_SIZE = 200


def generate(random, size):
    rows, columns = random.randint(1, size), size
    maze = ["".join(random.choice("#...") for _ in range(columns)) for _ in range(rows)]
    return "\n".join([f"{rows} {columns}", *maze])


def answer(text):
    return len(cornered.Maze(text.split()[2:], moves="knight").winning_starts())
