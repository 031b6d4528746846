from mazeball import *

maze = level("hook")


def slide(direction):
    while can_go(direction):
        go(direction)


slide(RIGHT)
slide(DOWN)
slide(LEFT)
