"""Booth mode: the attract loop, the idle reset, the leaderboard and the operator's panel."""
