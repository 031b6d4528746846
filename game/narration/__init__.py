"""Each built-in solver's listing and captions."""
