"""Painting: shapes, pictures, text and whole frames."""
