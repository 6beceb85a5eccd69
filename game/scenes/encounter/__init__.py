"""The screen of an encounter or a parley."""
