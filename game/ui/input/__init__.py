"""From devices to presses, and from presses to controls."""
