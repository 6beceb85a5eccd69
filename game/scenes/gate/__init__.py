"""The screen at a lord's gate."""
