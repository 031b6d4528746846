from mazeball import *

maze = level("classic")

right(2)
back()
down()
