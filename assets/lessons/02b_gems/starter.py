from mazeball import *

maze = level("first-gems")

right(2)
