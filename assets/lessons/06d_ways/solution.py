from mazeball import *

maze = level("crossroads")

for direction in DIRECTIONS:
    go(direction)
    back()
right(2)
