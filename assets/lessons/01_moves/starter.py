from mazeball import *

maze = level("first-moves")

right()
right()
# Add more moves here.
