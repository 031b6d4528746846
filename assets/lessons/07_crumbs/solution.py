from mazeball import *

maze = level("breadcrumbs")


def step():
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            return


while not at_goal():
    step()
