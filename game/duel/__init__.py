"""The rules of a duel between two players."""
