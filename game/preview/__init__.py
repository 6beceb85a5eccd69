"""A window for a pack's author: any one entry, ready to play, and read again whenever a file is saved."""
