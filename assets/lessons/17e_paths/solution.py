from mazeball import *

maze = level("how-many")


def paths(row, col):
    if maze[row][col] != 0:
        return 0
    if at_goal(row, col):
        return 1
    maze[row][col] = 2
    total = paths(row + 1, col)
    total = total + paths(row, col + 1)
    total = total + paths(row - 1, col)
    total = total + paths(row, col - 1)
    maze[row][col] = 0
    return total


row, col = maze.start
say(paths(row, col))
