from mazeball import *

maze = level("classic")

right(2)
while can_go(DOWN):
    down()
