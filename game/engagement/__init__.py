"""Conflicts between two symmetric parties, or one party and a number. Sides are 0 and 1."""
