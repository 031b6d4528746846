from mazeball import *

maze = level("pits")

# Your program goes here.
