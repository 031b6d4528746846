from mazeball import *

maze = level("no-loops")


def walk():
    if at_goal():
        return
    if can_go(RIGHT):
        right()
    else:
        down()
    walk()


walk()
