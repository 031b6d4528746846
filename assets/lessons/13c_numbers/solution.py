from mazeball import *

maze = level("by-numbers")

maze[1][1] = 2
maze[1][2] = 2
maze[1][3] = 2
maze[2][3] = 2
maze[3][3] = 2
maze[3][2] = 2
maze[3][1] = 2
maze[4][1] = 2
maze[5][1] = 2
maze[5][2] = 2
maze[5][3] = 2
maze[5][4] = 2
