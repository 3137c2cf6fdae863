"""A wrong solution of p4055: it takes a greedy pairing for a maximum one, and names the cells left out."""

import sys

rows = sys.stdin.read().split()[2:]
left_out = {(r, c) for r, row in enumerate(rows, 1) for c, cell in enumerate(row, 1) if cell == "."}
for r, c in sorted(left_out):
    for other in (r, c + 1), (r + 1, c):
        if {(r, c), other} <= left_out:
            left_out -= {(r, c), other}
print("WIN" if left_out else "LOSE")
for start in sorted(left_out):
    print(*start)
