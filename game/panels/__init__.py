"""What stands round the board: code, calls, cards and the time bar."""
