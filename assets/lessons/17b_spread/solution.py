from mazeball import *

maze = level("ripples")

row, col = maze.start
waiting = [(row, col, 0)]

while waiting:
    row, col, moves = waiting.pop(0)
    if maze[row][col] != 0:
        continue
    maze[row][col] = 2
    if at_goal(row, col):
        say(moves)
        break
    for d_row, d_col in DIRECTIONS:
        waiting.append((row + d_row, col + d_col, moves + 1))
