"""The dice without a voyage, for the tabletop games."""
