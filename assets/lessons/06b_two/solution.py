from mazeball import *

maze = level("two-commands")


def fall():
    for n in range(2):
        down()
        right(2)


def rise():
    for n in range(2):
        up()
        right(2)


fall()
right(2)
rise()
fall()
