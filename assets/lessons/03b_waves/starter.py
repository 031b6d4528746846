from mazeball import *

maze = level("waves")

# Your program goes here.
