from mazeball import *

maze = level("classic")

for n in range(3):
    if can_go(UP):
        up()
    else:
        down()
