from mazeball import *

maze = level("classic")

right(3)
down(2)
back()
back()
back()
