"""Starting, feeding and stopping a program's process."""
