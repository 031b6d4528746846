"""What a maze is, and the steps that a ball can take in it."""
