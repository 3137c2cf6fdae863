"""A wrong answer to knight_problem.py: it counts the cells from which the knight cannot move at all."""

import sys

maze = sys.stdin.read().split()[2:]
cells = {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == "."}
jumps = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2]
print(sum(all((r + down, c + right) not in cells for down, right in jumps) for r, c in cells))
