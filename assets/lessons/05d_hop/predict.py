from mazeball import *

maze = level("classic")


def zig():
    right(2)
    down()


zig()
zig()
