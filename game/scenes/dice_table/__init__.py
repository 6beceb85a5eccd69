"""The dice table, where a game master runs an evening of either tabletop game."""
