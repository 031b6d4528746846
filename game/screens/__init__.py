"""One class for each screen of the window. No screen imports another."""
