from mazeball import *

maze = level("classic")

total = 0
for n in range(2):
    total = total + 2
right(total)
