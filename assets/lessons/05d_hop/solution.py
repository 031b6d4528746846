from mazeball import *

maze = level("hurdles")


def hop():
    up(2)
    right(2)
    down(2)


right()
hop()
right(3)
hop()
right(2)
hop()
