"""Voyages, settings and records on disk: formats, migrations and safe writing."""
