from mazeball import *

maze = level("climb")

while not at_goal():
    if can_go(UP):
        up()
    else:
        right()
