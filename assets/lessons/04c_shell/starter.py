from mazeball import *

maze = level("shell")

# Your program goes here.
