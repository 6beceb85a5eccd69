"""Choosing a reward: a perk or a point at a new rank, or one of a lord's relics."""
