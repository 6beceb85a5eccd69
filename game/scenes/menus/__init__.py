"""The screens before and after a voyage."""
