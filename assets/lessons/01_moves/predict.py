from mazeball import *

maze = level("classic")

right()
right()
down()
