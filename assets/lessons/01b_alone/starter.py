from mazeball import *

maze = level("all-yours")

# Your program goes here.
