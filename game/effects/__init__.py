"""What perks, gear, quirks and signature rules do, at named hooks: pool, landed, marked, damage and price."""
