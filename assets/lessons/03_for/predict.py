from mazeball import *

maze = level("classic")

right(2)
for n in range(2):
    right()
    down(2)
