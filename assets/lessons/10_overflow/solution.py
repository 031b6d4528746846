from mazeball import *

maze = level("dance-floor")


def dance(n):
    right()
    left()
    dance(n - 1)


dance(3)
