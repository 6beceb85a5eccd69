"""The screens of a port."""
