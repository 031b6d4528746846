from mazeball import *

maze = level("classic")

right(2)
for direction in DIRECTIONS:
    go(direction)
down()
