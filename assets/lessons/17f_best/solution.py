from mazeball import *

maze = level("best-way")


def shortest(row, col):
    if maze[row][col] != 0:
        return 999
    if at_goal(row, col):
        return 0
    maze[row][col] = 2
    best = shortest(row + 1, col)
    best = min(best, shortest(row, col + 1))
    best = min(best, shortest(row - 1, col))
    best = min(best, shortest(row, col - 1))
    maze[row][col] = 0
    return best + 1


row, col = maze.start
say(shortest(row, col))
