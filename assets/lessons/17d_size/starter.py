from mazeball import *

maze = level("how-big")

# Your program goes here.
