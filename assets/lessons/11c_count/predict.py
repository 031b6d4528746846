from mazeball import *

maze = level("classic")


def one():
    return 1


def more():
    return 1 + one()


right(1 + more())
