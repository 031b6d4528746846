from mazeball import *

maze = level("river")


def step():
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            return


while not at_goal():
    step()
