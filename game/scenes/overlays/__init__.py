"""What opens over another screen."""
