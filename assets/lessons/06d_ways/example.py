from mazeball import *

maze = level("classic")

for direction in DIRECTIONS:
    go(direction)
right()
back()  # Undoes the last move.
