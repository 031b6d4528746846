from mazeball import *

maze = level("gem-mine")


def step():
    for direction in DIRECTIONS:
        if can_go(direction) and not visited(direction):
            go(direction)
            return
    back()


while gems_left():
    step()
