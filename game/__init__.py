"""Mazeball: watch recursion find the way. Then write it yourself."""
