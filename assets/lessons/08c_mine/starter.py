from mazeball import *

maze = level("gem-mine")

# Your program goes here.
