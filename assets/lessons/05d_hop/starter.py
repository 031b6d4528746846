from mazeball import *

maze = level("hurdles")


def hop():
    up(2)
    # Now across, and down again.


right()
hop()
