from mazeball import *

maze = level("your-explorer")


def explore():
    if at_goal():
        return True
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            if explore():
                return True
            back()
    return False


say(explore())
