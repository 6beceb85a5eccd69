"""The level format: pydantic models of a pack's TOML files, and the loader that checks them."""
