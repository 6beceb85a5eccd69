"""The screens of a sector: its briefing, its map, its ports and its gate."""
