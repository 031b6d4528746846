from mazeball import *

maze = level("top-left")

ORDER = [UP, LEFT, DOWN, RIGHT]


def explore():
    if at_goal():
        return True
    for direction in ORDER:
        if can_go(direction) and not visited(direction):
            go(direction)
            if explore():
                return True
            back()
    return False


explore()
