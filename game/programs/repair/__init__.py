"""Finding the small change that mends a program, and running it to be sure."""
