from mazeball import *

maze = level("crooked-stairs")

while not at_goal():
    if can_go(RIGHT):
        right()
    else:
        down()
