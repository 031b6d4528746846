from mazeball import *

maze = level("crossroads")

for direction in DIRECTIONS:
    say(direction)  # Can I go there, and come back?
