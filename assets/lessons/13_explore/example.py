from mazeball import *

maze = level("classic")


def worked():
    return at_goal()


down()
if not worked():
    back()
    right()
