"""What perks, gear, quirks and signature rules do. Start at `kinds` and `triggers`."""
