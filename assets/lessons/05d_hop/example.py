from mazeball import *

maze = level("classic")


def wiggle():
    down()
    right()
    up()


wiggle()
wiggle()
