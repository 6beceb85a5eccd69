"""The rules of each phase: which commands are legal, and what they do."""
