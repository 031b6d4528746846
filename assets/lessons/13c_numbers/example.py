from mazeball import *

maze = level("classic")

maze[1][1] = 2
maze[2][1] = 2
maze[2][1] = 3
maze[1][2] = 2
