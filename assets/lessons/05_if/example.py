from mazeball import *

maze = level("classic")

if can_go(UP):
    up()
else:
    down()
