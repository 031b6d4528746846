"""The lessons, checking them on many mazes, and a learner's progress."""
