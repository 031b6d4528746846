from mazeball import *

maze = level("classic")

down()
if can_go(DOWN):
    down()
else:
    right(3)
