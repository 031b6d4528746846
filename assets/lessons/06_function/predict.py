from mazeball import *

maze = level("classic")


def twice(direction):
    go(direction)
    go(direction)


twice(RIGHT)
twice(RIGHT)
twice(DOWN)
twice(LEFT)
