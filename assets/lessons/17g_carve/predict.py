from mazeball import *

maze = level("classic")

d_row, d_col = DOWN
maze[1][1] = 2
maze[1 + d_row][1 + d_col] = 2
