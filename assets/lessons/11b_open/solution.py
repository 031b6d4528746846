from mazeball import *

maze = level("is-it-open")


def walk():
    if at_goal():
        return True
    if not can_go(RIGHT):
        return False
    right()
    return walk()


say(walk())
