"""The editor on screen: where its text is, how that looks, and what the mouse does to it."""
