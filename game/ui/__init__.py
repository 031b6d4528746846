"""Canvas, colours, fonts, widgets, dialogs and input. Nothing here knows of mazes."""
