from mazeball import *

maze = level("how-long")


def length():
    if at_goal():
        return 0
    right()
    return length()


say(length())
