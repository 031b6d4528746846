from mazeball import *

maze = level("classic")


def trip(n):
    if n == 0:
        return
    right()
    trip(n - 1)
    down()


trip(2)
