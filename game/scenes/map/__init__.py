"""A sector's briefing, its map and the flight along a lane."""
