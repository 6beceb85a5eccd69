"""What builds, measures and makes things for the game, and is not shipped with it."""
