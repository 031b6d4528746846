from mazeball import *

maze = level("how-many")

# Your program goes here.
