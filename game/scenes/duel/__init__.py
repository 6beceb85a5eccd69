"""The screens of a duel between two players."""
