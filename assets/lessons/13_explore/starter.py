from mazeball import *

maze = level("explorer")


def explore():
    if at_goal():
        return True
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            # Search on from here. Did it work?
    return False


say(explore())
