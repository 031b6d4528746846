from mazeball import *

maze = level("classic")

right(4)
while not at_goal():
    down()
