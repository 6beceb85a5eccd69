"""What a voyage is made of. All of it is frozen, and all of it is saved."""
