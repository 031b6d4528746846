from mazeball import *

maze = level("classic")


def inner():
    right()


def outer():
    down()
    inner()
    up()


outer()
