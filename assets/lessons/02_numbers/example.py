from mazeball import *

maze = level("classic")

right(4)
down(3)
