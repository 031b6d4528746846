from mazeball import *

maze = level("ripples")

# Your program goes here.
