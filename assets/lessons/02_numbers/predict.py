from mazeball import *

maze = level("classic")

right(3)
down(4)
left(2)
