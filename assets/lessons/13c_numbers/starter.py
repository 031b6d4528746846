from mazeball import *

maze = level("by-numbers")

maze[1][1] = 2
