import random

from mazeball import *

maze = level("pillars")


def carve(row, col):
    maze[row][col] = 2
    ways = list(DIRECTIONS)
    random.shuffle(ways)
    for d_row, d_col in ways:
        if maze[row + d_row][col + d_col] == 0:
            if maze[row + 2 * d_row][col + 2 * d_col] == 0:
                maze[row + d_row][col + d_col] = 2
                carve(row + 2 * d_row, col + 2 * d_col)


carve(1, 1)
