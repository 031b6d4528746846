from mazeball import *

maze = level("by-heart")


def find_way(row, col):
    if maze[row][col] != 0:
        return False
    maze[row][col] = 2
    if at_goal(row, col):
        return True
    if find_way(row + 1, col):
        return True
    if find_way(row, col + 1):
        return True
    if find_way(row - 1, col):
        return True
    if find_way(row, col - 1):
        return True
    maze[row][col] = 3
    return False


row, col = maze.start
say(find_way(row, col))
