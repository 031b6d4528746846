from mazeball import *

maze = level("classic")


def worked():
    return can_go(DOWN)


down()
if not worked():
    back()
right(2)
