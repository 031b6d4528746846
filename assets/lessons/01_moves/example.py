from mazeball import *

maze = level("classic")

down()
right()
up()
