"""Words for the player: the gettext catalogue, and the sentences for the engine's messages."""
