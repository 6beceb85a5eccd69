"""Policies that play through commands, and the simulator."""
