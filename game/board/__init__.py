"""The maze on the screen: its tiles, the ball, the camera, and drawing on it."""
