from mazeball import *

maze = level("classic")


def stuck():
    return not can_go(UP)


say(stuck())
