from mazeball import *

maze = level("cave")

# Your program goes here.
