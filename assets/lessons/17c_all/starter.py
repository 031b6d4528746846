from mazeball import *

maze = level("every-gem")

# Your program goes here.
