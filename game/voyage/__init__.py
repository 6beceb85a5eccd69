"""The voyage: commands in, a new state and typed events out. Start at `engine` and `view`."""
