from mazeball import *

maze = level("every-gem")


def collect():
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            collect()
            back()


collect()
