"""A right solution of p4055: match the cells, then follow alternating paths from those left out."""

import sys

rows = sys.stdin.read().split()[2:]
cells = {(r, c) for r, row in enumerate(rows, 1) for c, cell in enumerate(row, 1) if cell == "."}
mate = {}


def alternate(root):
    """Search from an unmatched cell. Enlarge the matching if possible, else give the cells reached."""
    came_from, queue = {root: None}, [root]
    for r, c in queue:
        for other in sorted(cells & {(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)}):
            if other not in mate:
                cell = r, c
                while cell:
                    mate[other], mate[cell], other = cell, other, mate.get(cell)
                    cell = came_from[cell]
                return []
            if mate[other] not in came_from:
                came_from[mate[other]] = r, c
                queue.append(mate[other])
    return queue


# A cell that finds no path now never will, and the cells that it reaches stay the winning ones.
starts = {start for cell in sorted(cells) if cell not in mate for start in alternate(cell)}
print("WIN" if starts else "LOSE")
for start in sorted(starts):
    print(*start)
