from mazeball import *

maze = level("home-again")


def fetch():
    if at_goal():
        return
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            fetch()
            back()


fetch()
