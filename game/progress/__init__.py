"""What a player keeps from one voyage to the next: their records and their logbook."""
