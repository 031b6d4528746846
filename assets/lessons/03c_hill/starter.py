from mazeball import *

maze = level("hill")

# Your program goes here.
