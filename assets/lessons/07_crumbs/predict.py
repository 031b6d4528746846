from mazeball import *

maze = level("classic")

down()
if not visited(UP):
    up()
if can_go(RIGHT) and not visited(RIGHT):
    right(2)
