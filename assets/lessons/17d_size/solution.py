from mazeball import *

maze = level("how-big")


def count():
    total = 1
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            total = total + count()
            back()
    return total


say(count())
