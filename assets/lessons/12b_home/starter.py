from mazeball import *

maze = level("home-again")

# Your program goes here.
