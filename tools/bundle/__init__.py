"""What goes into a PyInstaller bundle; `tools/build.py` runs it."""
