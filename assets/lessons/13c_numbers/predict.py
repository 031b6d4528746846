from mazeball import *

maze = level("classic")

row, col = maze.start
maze[row][col] = 2
maze[row][col + 1] = 2
maze[row + 1][col + 1] = 2
