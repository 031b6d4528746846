from mazeball import *

maze = level("waves")

for n in range(3):
    down(2)
    right(2)
    up(2)
    right(2)
up(2)
right(2)
