from mazeball import *

maze = level("corridor")

right(4)  # This only works when the flag is four cells away.
