from mazeball import *

maze = level("classic")

total = 1
total = total + 2
right(total)
say(total)
