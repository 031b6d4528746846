from mazeball import *

maze = level("classic")


def fall():
    if not can_go(DOWN):
        return
    down()
    fall()


right(2)
fall()
