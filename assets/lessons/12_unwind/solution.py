from mazeball import *

maze = level("there-and-back")


def walk(n):
    if at_goal():
        return
    say(n)
    right()
    walk(n + 1)
    back()
    say(n)


walk(1)
