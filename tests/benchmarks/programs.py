"""The programs that are timed."""

HEADER = "from mazeball import *\nmaze = level({!r})\n"
LOOP = "total = 0\nfor n in range(200_000):\n    if n % 3:\n        total += n\n"
SEARCH = """
def search(row, col):
    if maze[row][col] != 0:
        return False
    maze[row][col] = 2
    if at_goal(row, col):
        return True
    for d_row, d_col in DIRECTIONS:
        if search(row + d_row, col + d_col):
            return True
    maze[row][col] = 3
    return False
search(*maze.start)
"""
QUEUE = """
waiting = [(*maze.start, 0)]
while waiting:
    row, col, moves = waiting.pop(0)
    if maze[row][col] == 0:
        maze[row][col] = 2
        for d_row, d_col in DIRECTIONS:
            waiting.append((row + d_row, col + d_col, moves + 1))
"""

# As a tutorial would have it: its own grid, and nothing of Mazeball's.
FOLLOWED = """
import sys
sys.setrecursionlimit(25_000)
grid = open({!r}).read().splitlines()
seen = set()
def search(row, col):
    if grid[row][col] == "#" or (row, col) in seen:
        return False
    seen.add((row, col))
    if grid[row][col] == "G":
        return True
    for d_row, d_col in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if search(row + d_row, col + d_col):
            return True
    return False
search(1, 1)
"""
