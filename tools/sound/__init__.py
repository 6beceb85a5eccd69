"""Synthesises the game's effects and music. Run it with `python -m tools.sound`."""
