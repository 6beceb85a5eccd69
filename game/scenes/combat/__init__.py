"""The screens on which the crew throw d10."""
