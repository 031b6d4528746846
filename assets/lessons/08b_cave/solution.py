from mazeball import *

maze = level("cave")


def step():
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            return
    back()


while not at_goal():
    step()
