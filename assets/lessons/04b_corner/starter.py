from mazeball import *

maze = level("corner")

# Your program goes here.
