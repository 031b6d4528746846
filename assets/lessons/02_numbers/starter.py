from mazeball import *

maze = level("how-far")

right(3)  # Is 3 far enough?
