"""The dice without a voyage: the duel and the dice table."""
