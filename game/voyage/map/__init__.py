"""Sectors, their days and the routes through them."""
