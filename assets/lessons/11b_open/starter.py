from mazeball import *

maze = level("is-it-open")

# Your program goes here.
