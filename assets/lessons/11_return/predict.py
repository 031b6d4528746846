from mazeball import *

maze = level("classic")


def way():
    if can_go(UP):
        return UP
    return RIGHT


go(way())
down()
go(way())
