from mazeball import *

maze = level("hurdles")


def hop():
    up(2)


right()
hop()
