from mazeball import *

maze = level("pass-it-back")


def walk():
    if at_goal():
        return True
    if not can_go(RIGHT):
        return False
    right()
    return walk()


say(walk())
