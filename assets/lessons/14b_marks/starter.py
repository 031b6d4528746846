from mazeball import *

maze = level("by-heart")

# Your program goes here.
