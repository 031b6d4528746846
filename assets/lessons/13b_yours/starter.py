from mazeball import *

maze = level("your-explorer")

# Your program goes here.
