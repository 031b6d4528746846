from mazeball import *

maze = level("classic")


def roll(n):
    if n == 0:
        return
    right()
    roll(n - 1)


roll(3)
