"""Choosing a reward: a perk or a point at a new rank, or one of a beaten lord's relics."""
