"""Playing landed dice by hand: sockets, the moves that fill them, and what the tray then comes to."""
