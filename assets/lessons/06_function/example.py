from mazeball import *

maze = level("classic")


def twice(direction):
    go(direction)
    go(direction)


twice(RIGHT)
twice(DOWN)
