"""What a program's mistakes mean, from its source and its trace alone."""
