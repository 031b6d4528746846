from mazeball import *

maze = level("ripples")

row, col = maze.start
waiting = [(row, col, 0)]
while waiting:
    row, col, moves = waiting.pop(0)
    if maze[row][col] == 0:
        maze[row][col] = 2
        if at_goal(row, col):
            say(moves)
        waiting.append((row + 1, col, moves + 1))
        waiting.append((row, col + 1, moves + 1))
        waiting.append((row - 1, col, moves + 1))
        waiting.append((row, col - 1, moves + 1))
