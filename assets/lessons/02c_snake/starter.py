from mazeball import *

maze = level("snake")

# Your program goes here.
