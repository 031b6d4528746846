from mazeball import *

maze = level("climb")

# Your program goes here.
