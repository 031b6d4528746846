from mazeball import *

maze = level("crossroads")

for direction in DIRECTIONS:
    say(direction)
