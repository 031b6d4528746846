from mazeball import *

maze = level("classic")


def two():
    return 2


right(1 + two())
