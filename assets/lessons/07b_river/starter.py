from mazeball import *

maze = level("river")

# Your program goes here.
