"""Rolls with no opponent's dice: encounters, parleys and checks. `happening` is what their screens share."""
