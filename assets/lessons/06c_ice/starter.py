from mazeball import *

maze = level("ice-palace")

# Your program goes here.
