from mazeball import *

maze = level("how-long")


def length():
    if at_goal():
        return 0
    right()
    return length()  # This move counts too.


say(length())
