from mazeball import *

maze = level("ice-palace")


def slide(direction):
    while can_go(direction):
        go(direction)


for n in range(2):
    slide(RIGHT)
    slide(DOWN)
    slide(LEFT)
    slide(UP)
slide(RIGHT)
