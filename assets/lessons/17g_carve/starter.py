import random

from mazeball import *

maze = level("pillars")


def carve(row, col):
    maze[row][col] = 2
    ways = list(DIRECTIONS)
    random.shuffle(ways)
    for d_row, d_col in ways:
        pass  # pass does nothing. Dig here instead.


carve(1, 1)
