"""The ship's side of a throw: its cargo's dice, its rack, its stamps, and playing them by hand."""
